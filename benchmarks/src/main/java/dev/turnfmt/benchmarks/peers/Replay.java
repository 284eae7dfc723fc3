package dev.turnfmt.benchmarks.peers;

import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/**
 * Plays a repository's commits as an agent's edits under {@code edited-lines}. Git counts the
 * lines, so that the engine's own diff does not judge itself.
 */
@Command(
    name = "scripts/benchmark replay",
    description = "Replays a repository's latest edits to legacy files, and counts what changed.")
public final class Replay implements Callable<Integer> {
  private static final Map<String, String> NPM_PACKAGES =
      Map.of("prettier", "prettier", "biome", "@biomejs/biome");
  private static final Set<String> EMBEDDED = Set.of("google-java-format", "editorconfig");
  private static final Pattern HUNK =
      Pattern.compile("(?m)^@@ -(\\d+)(?:,(\\d+))? \\+(\\d+)(?:,(\\d+))? @@");
  private static final int MAX_FILES_PER_COMMIT = 5;

  /** A group of {@link #HUNK}. */
  private static final int OLD_SIDE = 1;

  private static final int NEW_SIDE = 3;

  /**
   * What became of one edit to a legacy file.
   *
   * @param foreign the lines that turnfmt changed and the author did not
   * @param untidy the edited lines of which formatting in full changes more than the indentation
   * @param tidied those of them that turnfmt changed
   */
  private record Outcome(int edited, int foreign, int untidy, int tidied, boolean changed) {}

  @Spec private CommandSpec spec;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  @Option(names = "--commits", description = "How many to replay (default: ${DEFAULT-VALUE}).")
  private int commits = 25;

  @Option(names = "--turnfmt", description = "Another build's launcher.")
  private Path launcher = Distribution.HOME.resolve("bin/turnfmt");

  @Option(names = "--keep", description = "Copy each edit's versions into this folder.")
  private List<Path> keep = List.of();

  @Parameters(index = "0", paramLabel = "REPOSITORY", description = "A clone, which is only read.")
  private Path repository = Path.of("");

  @Parameters(index = "1", paramLabel = "PATHSPEC", description = "Its files, such as '*.js'.")
  private String pathspec = "";

  @Parameters(index = "2", paramLabel = "FORMATTER", description = "A built-in, on its defaults.")
  private String formatter = "";

  public static void main(String[] args) {
    System.exit(new CommandLine(new Replay()).execute(args));
  }

  @Override
  public Integer call() throws IOException {
    List<List<Outcome>> replayed = new ArrayList<>();
    try (Scratch project = prepared();
        ServeSession session =
            new ServeSession(project, List.of(launcher.toAbsolutePath().toString(), "serve"))) {
      String log = history(project, "log", "--no-merges", "--format=%h", "--", pathspec);
      for (String commit : log.lines().toList()) {
        if (replayed.size() == commits) {
          break;
        }
        List<Outcome> outcomes = replay(commit, project, session);
        if (!outcomes.isEmpty()) {
          replayed.add(outcomes);
        }
      }
      for (Path folder : keep) {
        project.run("", List.of("cp", "-R", "edits", folder.toAbsolutePath().toString()));
      }
    }
    print(replayed.size(), replayed.stream().flatMap(List::stream).toList());
    return 0;
  }

  private Scratch prepared() {
    Scratch project = new Scratch();
    if (NPM_PACKAGES.containsKey(formatter)) {
      project.npm(NPM_PACKAGES.get(formatter));
    } else if (!EMBEDDED.contains(formatter)) {
      project.use(formatter);
    }
    project.config(
        "'chains': {'*': ['%s']}, 'legacyFiles': 'edited-lines', 'commandTimeoutMs': 120000"
            .formatted(formatter));
    return project;
  }

  /** Returns nothing for a sweeping commit, which is no agent's turn. */
  private List<Outcome> replay(String commit, Scratch project, ServeSession session)
      throws IOException {
    String modified =
        history(
            project,
            "diff-tree",
            "-r",
            "--name-only",
            "--no-commit-id",
            "--diff-filter=M",
            commit,
            "--",
            pathspec);
    List<String> paths = modified.lines().toList();
    List<Outcome> outcomes = new ArrayList<>();
    for (String path : paths.size() > MAX_FILES_PER_COMMIT ? List.<String>of() : paths) {
      String before = history(project, "show", commit + "^:" + path);
      String after = history(project, "show", commit + ":" + path);
      Versions files = new Versions("edits/" + commit + "/" + path.replace('/', '_'));
      project.write(files.before(), before);
      project.write(files.after(), after);
      project.write(files.result(), before);
      session.write(files.result(), () -> project.write(files.result(), after));
      session.write(files.beforeInFull(), () -> project.write(files.beforeInFull(), before));
      session.write(files.afterInFull(), () -> project.write(files.afterInFull(), after));
      boolean parses = session.flush().path("failures").isEmpty();
      if (parses && !project.read(files.beforeInFull()).equals(before)) {
        outcomes.add(judge(files, project));
      }
    }
    return outcomes;
  }

  private static Outcome judge(Versions files, Scratch project) {
    BitSet edited = changedLines(project, files.before(), files.after(), NEW_SIDE);
    BitSet rewritten = changedLines(project, files.after(), files.result(), OLD_SIDE);
    BitSet untidy =
        changedLines(
            project,
            unindented(files.after(), project),
            unindented(files.afterInFull(), project),
            OLD_SIDE);
    untidy.and(edited);
    return new Outcome(
        edited.cardinality(),
        (int) rewritten.stream().filter(line -> !edited.get(line)).count(),
        untidy.cardinality(),
        (int) rewritten.stream().filter(untidy::get).count(),
        !project.read(files.result()).equals(project.read(files.after())));
  }

  private static String unindented(String file, Scratch project) {
    project.write(file + ".flat", project.read(file).replaceAll("(?m)^[ \\t]+", ""));
    return file + ".flat";
  }

  private static BitSet changedLines(Scratch project, String from, String to, int side) {
    List<String> diff = List.of("git", "diff", "--no-index", "--minimal", "-U0", from, to);
    BitSet lines = new BitSet();
    for (MatchResult hunk : HUNK.matcher(project.run("", diff).stdout()).results().toList()) {
      int first = Integer.parseInt(hunk.group(side));
      String count = hunk.group(side + 1);
      lines.set(first, first + (count == null ? 1 : Integer.parseInt(count)));
    }
    return lines;
  }

  private String history(Scratch project, String... arguments) throws IOException {
    Stream<String> git = Stream.of("git", "-C", repository.toAbsolutePath().toString());
    Scratch.Ran ran = project.run("", Stream.concat(git, Stream.of(arguments)).toList());
    if (ran.exitCode() != 0) {
      throw new IOException(ran.stderr().strip());
    }
    return ran.stdout();
  }

  private void print(int replayed, List<Outcome> files) {
    spec.commandLine()
        .getOut()
        .printf(
            "%d commits: %d lines edited, %d foreign; formatted %d of %d files, %d of the %d with"
                + " an untidy edit, and %d of %d untidy lines%n",
            replayed,
            files.stream().mapToInt(Outcome::edited).sum(),
            files.stream().mapToInt(Outcome::foreign).sum(),
            files.stream().filter(Outcome::changed).count(),
            files.size(),
            files.stream().filter(file -> file.untidy() > 0 && file.changed()).count(),
            files.stream().filter(file -> file.untidy() > 0).count(),
            files.stream().mapToInt(Outcome::tidied).sum(),
            files.stream().mapToInt(Outcome::untidy).sum())
        .flush();
  }

  /** The copies of one edited file. They all end with its name, which formatters go by. */
  private record Versions(String path) {
    String before() {
      return named("before");
    }

    String after() {
      return named("after");
    }

    String result() {
      return named("result");
    }

    String beforeInFull() {
      return named("before-in-full");
    }

    String afterInFull() {
      return named("after-in-full");
    }

    private String named(String version) {
      return path + "/" + version + "." + Path.of(path).getFileName();
    }
  }
}
