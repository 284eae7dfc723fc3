package dev.turnfmt.engine.git;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.process.Commands;
import dev.turnfmt.engine.process.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Asks the {@code git} command about a work tree, without taking its locks. */
public final class Git {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);
  private static final int MAX_OUTPUT_BYTES = 64 << 20;

  /** Variables with which a git hook points its children at one repository. */
  private static final Set<String> REDIRECTING =
      Set.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR");

  /**
   * A file that differs from {@code HEAD} or from the index.
   *
   * @param state git's two letters, for the index and for the work tree; {@code ??} if untracked
   */
  public record Change(Path file, String state) {}

  private final Commands commands;
  private final Map<String, String> environment;
  private final Cancellation cancellation;

  public Git(Commands commands, Map<String, String> environment, Cancellation cancellation) {
    this.commands = commands;
    this.environment = new HashMap<>(environment);
    this.environment.keySet().removeAll(REDIRECTING);
    this.cancellation = cancellation;
  }

  /**
   * Returns the paths under a directory that git tracks or does not ignore; a submodule is one
   * path.
   */
  public List<Path> files(Path directory) throws IOException {
    return records(run(directory, "ls-files", "-z", "--cached", "--others", "--exclude-standard"))
        .distinct()
        .map(directory::resolve)
        .toList();
  }

  /** Returns what differs in a work tree, untracked files included. */
  public List<Change> status(Path top) throws IOException {
    return records(
            run(
                top,
                "status",
                "--porcelain=v1",
                "-z",
                "--untracked-files=all",
                "--no-renames",
                "--ignore-submodules=all"))
        .map(record -> new Change(top.resolve(record.substring(3)), record.substring(0, 2)))
        .toList();
  }

  private static Stream<String> records(CommandResult result) {
    return Stream.of(result.stdout().split("\0")).filter(record -> !record.isEmpty());
  }

  private CommandResult run(Path directory, String... arguments) throws IOException {
    CommandResult result = attempt(directory, arguments);
    if (!result.succeeded()) {
      throw new IOException(
          "git "
              + arguments[0]
              + " failed in "
              + directory
              + ": "
              + (result.stderr().isBlank() ? result : result.stderr().strip()));
    }
    return result;
  }

  private CommandResult attempt(Path directory, String... arguments) throws IOException {
    Path git =
        Launch.find("git", directory, environment)
            .orElseThrow(() -> new IOException("git is not on the PATH; install it"));
    List<String> command =
        Stream.concat(Stream.of(git.toString(), "--no-optional-locks"), Stream.of(arguments))
            .toList();
    return commands.run(
        new Launch(command, directory, environment),
        new byte[0],
        new Commands.Limits(TIMEOUT, cancellation, MAX_OUTPUT_BYTES));
  }
}
