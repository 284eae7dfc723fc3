package dev.turnfmt.commands;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A formatter or linter that is a program, as a value. {@link Interpreter} runs it, and {@link
 * ToolBuilder} explains each part.
 */
public record CommandTool(
    String id,
    Program program,
    FileTypes types,
    Input input,
    List<String> arguments,
    BiFunction<Command, Path, Command> perFile,
    boolean anyEncoding,
    boolean removesCode,
    boolean secondPass,
    Optional<Survey> survey,
    List<String> refused,
    int findingsExit,
    Optional<Duration> deadline,
    Reading reading,
    Quirk quirk,
    Function<Folder, List<Evidence>> evidence,
    List<Older> older) {

  /** The tool as it was before a version. */
  record Older(String before, CommandTool tool) {}

  /** How the program gets its files. */
  enum Input {
    STDIN,
    ONE_PATH,
    ALL_PATHS,
    NO_PATH
  }

  /** Reads a linter's findings in what it printed about some files, or about any if given none. */
  public interface Parser {
    List<Diagnostic> findings(CommandResult result, Set<Path> files, Path directory)
        throws ToolException;

    /** Returns the parser for a run on one source, if the report is read against its content. */
    default Parser forContent(Source source) {
      return this;
    }
  }

  /** Stands between the interpreter and one file's run on stdin, for what no value can say. */
  public interface Quirk {
    Outcome format(Installation program, Source source, Context context, Usual usual)
        throws ToolException;
  }

  /** The run that a quirk stands in front of. */
  public record Usual(Source source, Context.SourceTask<Outcome> task) {
    public Outcome run() throws ToolException {
      return runOn(source);
    }

    /** Runs it on other content for the same file. */
    public Outcome runOn(Source other) throws ToolException {
      return task.run(other);
    }
  }

  /** Returns the description that fits a version. */
  CommandTool inVersion(String version) {
    CommandTool fitting = this;
    for (Older each : older) {
      fitting = Versions.isBefore(version, each.before()) ? each.tool() : fitting;
    }
    return fitting;
  }

  public static ToolBuilder of(String id, Program program) {
    return new ToolBuilder(id, program);
  }

  /**
   * Begins a tool that has the name of its {@linkplain Program#of(List, String, String...)
   * program}.
   */
  public static ToolBuilder of(String name, String installHint, String... folders) {
    return of(name, Program.of(name, installHint, folders));
  }
}
