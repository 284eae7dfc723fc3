package dev.turnfmt.engine.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.process.Commands;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.GitVariables;
import dev.turnfmt.platform.Launch;
import dev.turnfmt.platform.Misnamed;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Asks the {@code git} command about a work tree, without taking its locks; only an {@link Index}
 * changes anything. Only {@link #files} may be asked before trust: for the rest, git can start
 * programs that the repository's config names.
 */
public final class Git {
  public static final String HEAD = "HEAD";
  public static final String INDEX = ":0";

  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final int MAX_OUTPUT_BYTES = 64 << 20;

  private static final Pattern OBJECT_HEADER = Pattern.compile("\\p{XDigit}+ \\w+ (\\d+)");

  private static final Set<String> FOREIGN_FOLDERS = Set.of(".git", "node_modules", ".venv");

  private final Commands commands;
  private final Map<String, String> environment;
  private final Optional<String> hooksIndex;

  public Git(Executor threads, Map<String, String> environment, Cancellation cancellation) {
    this.commands = new Commands(threads, TIMEOUT, cancellation, MAX_OUTPUT_BYTES);
    this.environment = GitVariables.removedFrom(environment);
    this.hooksIndex = Optional.ofNullable(environment.get(GitVariables.INDEX));
  }

  /**
   * Returns the paths under a directory that git tracks or does not ignore; a submodule is one
   * path.
   */
  public List<Path> files(Path directory) throws IOException {
    return paths(directory, "ls-files -z --cached --others --exclude-standard", 0);
  }

  public List<Path> untracked(Path directory) throws IOException {
    return paths(directory, "ls-files -z --others --exclude-standard", 0);
  }

  /** Returns what {@link #files} does, or outside a work tree the files that are not installed. */
  public List<Path> filesUnder(Path directory) throws IOException {
    if (FileTree.workTree(directory).isPresent()) {
      return files(directory);
    }
    List<Path> files = new ArrayList<>();
    FileTree.walk(
        directory,
        folder -> !FOREIGN_FOLDERS.contains(FileTree.name(folder)),
        (file, attributes) -> files.add(file));
    return files;
  }

  /** Returns the files that differ from {@code HEAD} or the index, untracked ones included. */
  public List<Path> status(Path top) throws IOException {
    String status =
        "status --porcelain=v1 -z --untracked-files=all --no-renames --ignore-submodules=all";
    return paths(top, status, "XY ".length());
  }

  /** Returns the content in {@link #HEAD} or the {@link #INDEX} of those files that are in it. */
  public Map<Path, byte[]> contentIn(String revision, Path top, List<Path> files)
      throws IOException {
    List<Path> asked = askable(files);
    ByteBuffer replies =
        ByteBuffer.wrap(run(top, "cat-file --batch", names(revision, top, asked)).stdoutBytes());
    Map<Path, byte[]> contents = new HashMap<>();
    for (Path file : asked) {
      Matcher header = OBJECT_HEADER.matcher(nextLine(replies));
      if (header.matches()) {
        byte[] content = new byte[Integer.parseInt(header.group(1))];
        replies.get(content).get();
        contents.put(file, content);
      }
    }
    return contents;
  }

  /** Returns those files whose present content is among the repository's objects. */
  public Set<Path> withStoredContent(Path top, List<Path> files) throws IOException {
    List<Path> asked = askable(files);
    List<String> found = objectIds(top, contentIds(top, asked).stream());
    return IntStream.range(0, asked.size())
        .filter(at -> !found.get(at).isEmpty())
        .mapToObj(asked::get)
        .collect(toSet());
  }

  /**
   * Returns those files whose present content is what they have in {@link #HEAD} or in the {@link
   * #INDEX}.
   */
  public Set<Path> sameAsIn(String revision, Path top, List<Path> files) throws IOException {
    List<Path> asked = askable(files);
    if (asked.isEmpty()) {
      return Set.of();
    }
    List<String> present = contentIds(top, asked);
    List<String> stored = objectIds(top, names(revision, top, asked));
    return IntStream.range(0, asked.size())
        .filter(at -> present.get(at).equals(stored.get(at)))
        .mapToObj(asked::get)
        .collect(toSet());
  }

  /** Returns the commit that is checked out, unless there is none yet. */
  public Optional<String> head(Path top) throws IOException {
    return commit(top, HEAD);
  }

  /** Returns the files that differ between a commit and {@code HEAD}. */
  public List<Path> committedSince(Path top, String commit) throws IOException {
    return changedBetween(top, commit, HEAD);
  }

  List<Path> changedBetween(Path top, String from, String to) throws IOException {
    return paths(top, "diff-tree -r -z --name-only " + from + " " + to, 0);
  }

  /** Returns the commit that a name stands for, if any. */
  public Optional<String> commit(Path top, String name) throws IOException {
    return name.lines().count() != 1
        ? Optional.empty()
        : objectIds(top, Stream.of(name + "^{commit}")).stream()
            .filter(id -> !id.isEmpty())
            .findFirst();
  }

  /** Returns where {@code HEAD} branched from a commit, unless their known histories never meet. */
  public Optional<String> mergeBase(Path top, String commit) throws IOException {
    CommandResult result = attempt(top, List.of("merge-base", commit, HEAD), Map.of(), new byte[0]);
    return Optional.of(result.stdout().strip()).filter(any -> result.succeeded());
  }

  /** Returns how the work tree differs from a commit, less the files that git does not track. */
  public List<Change> changesSince(Path top, String commit) throws IOException {
    String diff = Change.DIFF + " --find-renames " + commit + " --";
    return Change.parse(top, run(top, diff, Stream.empty()).stdoutBytes());
  }

  /** Returns the index of a work tree: in a hook of {@code git commit}, the one to be committed. */
  public Index index(Path top) {
    Path own = FileTree.real(GitDirectory.of(top));
    Predicate<Path> isAnothers =
        folder -> !folder.equals(own) && folder.resolve(HEAD).toFile().exists();
    Path file =
        hooksIndex
            .map(name -> FileTree.real(top.resolve(name)))
            .filter(named -> !isAnothers.test(FileTree.parent(named)))
            .orElse(own.resolve("index"));
    return new Index(this, top, file);
  }

  List<String> contentIds(Path top, List<Path> files) throws IOException {
    Stream<String> paths = files.stream().map(Path::toString);
    return run(top, "hash-object --stdin-paths", paths).stdout().lines().toList();
  }

  /** Returns the id of each named object, or the empty string where there is none. */
  private List<String> objectIds(Path top, Stream<String> names) throws IOException {
    Stream<String> replies = run(top, "cat-file --batch-check", names).stdout().lines();
    return replies
        .map(reply -> OBJECT_HEADER.matcher(reply).matches() ? reply.split(" ")[0] : "")
        .toList();
  }

  private static Stream<String> names(String revision, Path top, List<Path> files) {
    return files.stream().map(file -> revision + ":" + FileTree.relative(top, file));
  }

  /** Batch input is one name a line, in UTF-8. */
  static List<Path> askable(List<Path> files) {
    return files.stream()
        .filter(file -> !file.toString().contains("\n") && !file.toString().contains("\r"))
        .filter(file -> !Misnamed.is(file))
        .toList();
  }

  private static String nextLine(ByteBuffer bytes) {
    StringBuilder line = new StringBuilder();
    for (byte next = bytes.get(); next != '\n'; next = bytes.get()) {
      line.append((char) next);
    }
    return line.toString();
  }

  /** Reads the path in each record, with its exact bytes, after a prefix of so many. */
  private List<Path> paths(Path directory, String arguments, int prefix) throws IOException {
    String output = new String(run(directory, arguments, Stream.empty()).stdoutBytes(), ISO_8859_1);
    return Stream.of(output.split("\0"))
        .filter(record -> !record.isEmpty())
        .map(record -> Misnamed.resolve(directory, record.substring(prefix).getBytes(ISO_8859_1)))
        .distinct()
        .toList();
  }

  /** The arguments have spaces between them; whatever is the user's travels as input. */
  private CommandResult run(Path directory, String arguments, Stream<String> inputLines)
      throws IOException {
    byte[] input = inputLines.map(line -> line + "\n").collect(joining()).getBytes(UTF_8);
    return run(directory, List.of(arguments.split(" ")), Map.of(), input);
  }

  CommandResult run(Path directory, List<String> arguments, Map<String, String> more, byte[] input)
      throws IOException {
    CommandResult result = attempt(directory, arguments, more, input);
    if (!result.succeeded()) {
      Object cause = result.stderr().isBlank() ? result.ending() : result.stderr().strip();
      throw new IOException("git " + arguments.get(0) + " failed in " + directory + ": " + cause);
    }
    return result;
  }

  private CommandResult attempt(
      Path directory, List<String> arguments, Map<String, String> more, byte[] input)
      throws IOException {
    Path git =
        Launch.find("git", directory, environment)
            .orElseThrow(() -> new IOException("git is not on the PATH; install it"));
    List<String> command = new ArrayList<>(List.of(git.toString(), "--no-optional-locks"));
    Map<String, String> variables = new HashMap<>(environment);
    variables.putAll(more);
    switch (arguments.get(0)) {
      case "ls-files" -> {
        // Reading the index would start the file monitor, and reading an ignore file a fetch.
        command.addAll(List.of("-c", "core.fsmonitor="));
        variables.put("GIT_NO_LAZY_FETCH", "1");
      }
      // A change of mode that was not staged must not come along.
      case "update-index" -> command.addAll(List.of("-c", "core.fileMode=false"));
      default -> {}
    }
    command.addAll(arguments);
    return commands.run(new Launch(command, directory, variables), input);
  }
}
