package dev.turnfmt.commands;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.ToolException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One check of one folder, which may take several commands. */
public final class Checking {
  private final Run run;
  private final Path file;

  Checking(Run run, Path file) {
    this.run = run;
    this.file = file;
  }

  public Context context() {
    return run.context();
  }

  public Installation program() {
    return run.program();
  }

  /** Returns the folder that is checked, at which the paths in the user's {@code args} start. */
  public Path folder() {
    return program().directory();
  }

  /** Returns the tool's cache for this folder, outside the project. */
  public Path cache() throws ToolException {
    return context().cacheFolder(folder());
  }

  public boolean isBefore(String version) throws ToolException {
    return context().version(file).filter(it -> Versions.isBefore(it, version)).isPresent();
  }

  /** Runs the program with these arguments alone, and the tool's variables. */
  public CommandResult run(List<String> arguments) throws ToolException {
    return run(program().command().withArguments(arguments));
  }

  /** Runs a command with the tool's variables, and insists that it exits by itself. */
  public CommandResult run(Command command) throws ToolException {
    CommandResult result =
        Output.started(command, context().run(run.tool().perFile().apply(command, file)));
    if (result.ending() != CommandResult.Ending.EXIT) {
      throw ToolException.failed(result);
    }
    return result;
  }

  /** Returns the real path of a file that a report names. */
  public Path file(String name) {
    Path named = folder().resolve(name).normalize();
    try {
      return named.toRealPath();
    } catch (IOException gone) {
      return named;
    }
  }

  /** Says whether a file lies where the agent works, rather than in an installed library. */
  public boolean isInWorkTree(Path other) {
    return other.startsWith(Installation.top(file, context()));
  }

  /** Words the failure of a check that did not run to its end. */
  public ToolException unfinished(String causeAndFix) {
    return ToolException.unavailable("it did not check " + folder() + ": " + causeAndFix.strip());
  }

  /** Words it in what the tool printed, which names the cause. */
  public ToolException unfinished(CommandResult result) {
    String words = result.stderr().isBlank() ? result.stdout() : result.stderr();
    return unfinished("exit " + result.exitCode() + "\n" + words);
  }
}
