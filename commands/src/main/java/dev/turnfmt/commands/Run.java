package dev.turnfmt.commands;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * A tool as it serves one file: the copy that was found, and the description that fits its version.
 */
record Run(CommandTool tool, Installation program, Context context) {
  static Run of(CommandTool tool, Path file, Context context) throws ToolException {
    Installation program = tool.program().installation(file, context);
    CommandTool fitting =
        tool.older().isEmpty() ? tool : context.version(file).map(tool::inVersion).orElse(tool);
    return new Run(fitting, program, context);
  }

  /** Returns the command with some of the tool's arguments, and the user's. */
  Command command(List<String> arguments, Path file) {
    List<String> own =
        arguments.stream().map(word -> word.replace("{path}", file.toString())).toList();
    return tool.perFile().apply(withUsersArguments(own, file), file);
  }

  /** Returns the command to which the paths of a file and its like are appended. */
  Command batchCommand(Path file) {
    return withUsersArguments(tool.arguments(), file);
  }

  private Command withUsersArguments(List<String> own, Path file) {
    Command command = program.command();
    return tool.reading().verbatim()
        ? command.withArguments(own).withArguments(context.arguments())
        : command.withArguments(Arguments.joined(own, program.arguments(file, context)));
  }

  /** Runs the program for one source, on its content or its path. */
  CommandResult on(Source source) throws ToolException {
    Command command = command(tool.arguments(), source.path());
    return Output.started(
        command,
        tool.input() == CommandTool.Input.STDIN
            ? context.run(command.withInput(source))
            : context.runOnFiles(command, List.of(source)).get(0));
  }

  /** Reads a linter's run. The exit code of one that finds something is no failure. */
  List<Diagnostic> findings(CommandTool.Parser parser, CommandResult result, Set<Path> files)
      throws ToolException {
    List<Diagnostic> findings =
        result.ending() == CommandResult.Ending.EXIT
            ? parser.findings(result, files, program.directory())
            : List.of();
    Reading reading = tool.reading();
    boolean found =
        !findings.isEmpty() && (reading.verbatim() || result.exitedWith(tool.findingsExit()));
    if (!found && !result.succeeded() && !reading.tookNoFile(result)) {
      throw reading
          .lack(result)
          .map(ToolException::unavailable)
          .orElseGet(() -> ToolException.failed(result));
    }
    return findings;
  }
}
