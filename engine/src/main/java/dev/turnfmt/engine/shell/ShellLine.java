package dev.turnfmt.engine.shell;

import dev.turnfmt.commands.syntax.ShellLexer;
import dev.turnfmt.commands.syntax.ShellParser;
import dev.turnfmt.commands.syntax.SimpleCommand;
import dev.turnfmt.engine.report.Excerpt;
import dev.turnfmt.platform.Misnamed;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** What can be told about a shell command line from its text. */
public final class ShellLine {
  private static final int MAX_PATHS = 20_000;
  private static final int MAX_PRINTING_FOLDERS = 20;
  private static final Set<String> STAGING = Set.of("add", "stage", "commit");
  private static final Set<String> TRIAL = Set.of("--dry-run", "--help", "-h");
  private static final Set<String> PUTTING_BACK =
      words(
          "mv stash reset restore merge rebase checkout switch pull cherry-pick revert bisect"
              + " worktree");
  private static final Set<String> LOOKING =
      words("status diff log show branch fetch push tag blame grep rev-parse ls-files remote rm");
  private static final Set<String> READ_ONLY =
      words("cd pwd ls cat head tail wc grep rg echo printf true false which test [ diff sleep");

  private final List<SimpleCommand> commands;
  private final Path home;
  private final int checksum;

  public ShellLine(String text, Path cwd, Path home) {
    this.commands = ShellParser.parse(Misnamed.mended(text), cwd, home);
    this.home = home;
    this.checksum = text.hashCode();
  }

  /** Returns a number that tells it from other lines, in any process. */
  public int checksum() {
    return checksum;
  }

  /** Says whether it runs {@code git add} or {@code git commit}. */
  public boolean stages() {
    return commands.stream().map(SimpleCommand::gitSubcommand).anyMatch(STAGING::contains);
  }

  public boolean commits() {
    return commands.stream()
        .filter(command -> command.gitSubcommand().equals("commit"))
        .anyMatch(command -> command.words().stream().noneMatch(it -> TRIAL.contains(it.text())));
  }

  /** Says whether it runs a git command that moves files or puts stored content back. */
  public boolean putsBack() {
    return gitsChanges().findAny().isPresent();
  }

  /** Says whether it runs a git command that puts stored content back. */
  public boolean restores() {
    return gitsChanges().anyMatch(subcommand -> !subcommand.equals("mv"));
  }

  private Stream<String> gitsChanges() {
    return commands.stream()
        .filter(command -> PUTTING_BACK.contains(command.gitSubcommand()))
        .filter(command -> !command.onlyStartsABranch())
        .map(SimpleCommand::gitSubcommand);
  }

  public boolean mentionsGit() {
    return commands.stream().anyMatch(command -> command.program().equals("git"));
  }

  /** Says whether any part of it may write content of its own. */
  public boolean mayWrite() {
    return commands.stream().anyMatch(command -> !command.outputs().isEmpty() || !isKnown(command));
  }

  /** A program that is named by a path or a variable may be anything. */
  private static boolean isKnown(SimpleCommand command) {
    String git = command.gitSubcommand();
    if (STAGING.contains(git) || PUTTING_BACK.contains(git) || LOOKING.contains(git)) {
      return true;
    }
    return command.words().stream()
        .limit(1)
        .allMatch(
            word ->
                word.kind() != ShellLexer.Kind.DYNAMIC
                    && (word.text().isEmpty() || READ_ONLY.contains(word.text())));
  }

  /**
   * Returns the targets of {@code sed -i}, {@code mv}, {@code cp}, {@code touch}, {@code tee} and
   * redirections.
   */
  public List<Path> targets() {
    return limited(fromEach(Targets::find).distinct());
  }

  /** Returns what {@code mv} and {@code git mv} are about to move. */
  public List<Path> moveSources() {
    return limited(fromEach(Targets::moveSources).distinct());
  }

  /** Returns the files and folders that are about to be deleted, or moved away. */
  public List<Path> vacated() {
    return limited(Stream.concat(fromEach(Targets::removals), fromEach(Targets::moveSources)));
  }

  /** Returns what {@code mv} and {@code git mv} moved, in order, if they have run and succeeded. */
  public List<Move> moves() {
    return limited(fromEach(Targets::moves));
  }

  /** Reads output as one path a line, if the line runs a command with one of these prefixes. */
  public List<Path> printedPaths(List<String> prefixes, String output) {
    Map<Optional<Path>, SimpleCommand> byFolder = new LinkedHashMap<>();
    commands.stream()
        .filter(command -> prefixes.stream().anyMatch(command::startsWith))
        .forEach(command -> byFolder.putIfAbsent(command.directory(), command));
    return byFolder.values().stream()
        .limit(MAX_PRINTING_FOLDERS)
        .flatMap(command -> printedBy(command, output))
        .toList();
  }

  private Stream<Path> printedBy(SimpleCommand command, String output) {
    return Misnamed.mended(Excerpt.plain(output))
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .flatMap(line -> command.resolve(line, home).stream());
  }

  private <T> Stream<T> fromEach(Function<Targets, Stream<T>> reading) {
    Expander expander = new Expander();
    return commands.stream().map(command -> new Targets(command, home, expander)).flatMap(reading);
  }

  /** Each path is looked at on disk, and kept with the session while the command runs. */
  private static <T> List<T> limited(Stream<T> paths) {
    return paths.limit(MAX_PATHS).toList();
  }

  private static Set<String> words(String text) {
    return Set.of(text.split(" "));
  }
}
