package dev.turnfmt.commands;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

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
    Path directory =
        context.directory(file).isPresent()
            ? program.directory()
            : tool.perFile().apply(program.command(), file).directory().orElseThrow();
    Command command = program.command().withArguments(withUsers(own, file, directory));
    return tool.perFile().apply(command, file).withDirectory(directory);
  }

  /** Returns the command to which the paths of a file and its like are appended. */
  Command batchCommand(Path file) {
    return program.command().withArguments(withUsers(tool.arguments(), file, program.directory()));
  }

  private List<String> withUsers(List<String> own, Path file, Path directory) {
    return tool.reading().verbatim()
        ? Stream.concat(own.stream(), context.arguments().stream()).toList()
        : Arguments.joined(own, program.in(directory).arguments(file, context));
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
}
