package dev.turnfmt.engine.shell;

import dev.turnfmt.engine.report.Excerpt;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** What can be told about a shell command line from its text. */
public final class ShellLine {
  private static final Set<String> STAGING = Set.of("add", "stage", "commit");
  private static final Set<String> PUTTING_BACK =
      Set.of(
          "mv",
          "stash",
          "reset",
          "restore",
          "merge",
          "rebase",
          "checkout",
          "switch",
          "pull",
          "cherry-pick",
          "revert",
          "bisect",
          "worktree");
  private static final Set<String> LOOKING =
      Set.of(
          "status",
          "diff",
          "log",
          "show",
          "branch",
          "fetch",
          "push",
          "tag",
          "blame",
          "grep",
          "rev-parse",
          "ls-files",
          "remote",
          "rm");
  private static final Set<String> READ_ONLY =
      Set.of(
          "", "cd", "pwd", "ls", "cat", "head", "tail", "wc", "grep", "rg", "echo", "printf",
          "true", "false", "which", "test", "[", "diff", "sleep");

  private final List<SimpleCommand> commands;
  private final Path home;

  public ShellLine(String text, Path cwd, Path home) {
    this.commands = ShellParser.parse(text, cwd, home);
    this.home = home;
  }

  /** Says whether it runs {@code git add} or {@code git commit}. */
  public boolean stages() {
    return commands.stream().map(SimpleCommand::gitSubcommand).anyMatch(STAGING::contains);
  }

  /** Says whether it runs a git command that moves files or puts stored content back. */
  public boolean putsBack() {
    return commands.stream()
        .anyMatch(
            command ->
                PUTTING_BACK.contains(command.gitSubcommand()) && !command.onlyStartsABranch());
  }

  public boolean mentionsGit() {
    return commands.stream().anyMatch(command -> command.program().equals("git"));
  }

  /** Says whether any part of it may write content of its own. */
  public boolean mayWrite() {
    return commands.stream()
        .anyMatch(
            command -> {
              String git = command.gitSubcommand();
              boolean knownProgram =
                  READ_ONLY.contains(command.program())
                      && command.words().stream()
                          .limit(1)
                          .allMatch(
                              word ->
                                  word.kind() != ShellLexer.Kind.DYNAMIC
                                      && !word.text().contains("/"));
              return !command.outputs().isEmpty()
                  || !(knownProgram
                      || STAGING.contains(git)
                      || PUTTING_BACK.contains(git)
                      || LOOKING.contains(git));
            });
  }

  /**
   * Returns the targets of {@code sed -i}, {@code mv}, {@code cp}, {@code touch}, {@code tee} and
   * redirections.
   */
  public List<Path> targets() {
    return commands.stream()
        .flatMap(command -> new Targets(command, home).find())
        .distinct()
        .toList();
  }

  /** Reads output as one path a line, if the line runs a command with one of these prefixes. */
  public List<Path> printedPaths(List<String> prefixes, String output) {
    return commands.stream()
        .filter(command -> prefixes.stream().anyMatch(command::startsWith))
        .flatMap(
            command ->
                Excerpt.plain(output)
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .flatMap(line -> command.resolve(line, home).stream()))
        .toList();
  }
}
