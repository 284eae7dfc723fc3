package dev.turnfmt.engine.declared;

import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Linter;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.Program;
import dev.turnfmt.commands.ToolBuilder;
import dev.turnfmt.engine.config.Config;
import java.util.List;
import java.util.Optional;

/** Describes the formatters and linters that users declare with a {@code command}. */
public final class UserCommands {
  private UserCommands() {}

  public static Formatter formatter(String name, Config.ToolEntry entry) {
    ToolBuilder tool = CommandTool.of(name, program(entry)).anyEncoding().verbatim();
    return (entry.stdin() ? tool.stdin(arguments(entry)) : tool.batch(arguments(entry)))
        .formatter();
  }

  public static Linter linter(String name, Config.ToolEntry entry) {
    ToolBuilder tool = CommandTool.of(name, program(entry)).verbatim();
    CommandTool.Parser parser = entry.sarif() ? LinterOutput::sarif : LinterOutput::gnu;
    return entry.checksProject()
        ? tool.projectLinter(arguments(entry), parser)
        : tool.batch(arguments(entry)).linter(parser);
  }

  /**
   * It runs from the project root unless its entry says otherwise, and is never asked for its
   * version.
   */
  private static Program program(Config.ToolEntry entry) {
    String name = entry.command().get(0);
    return Program.of(
            (file, context) ->
                context
                    .which(name)
                    .map(path -> new Installation(path, context.projectRoot(), false)),
            "the program \"" + name + "\" was not found; install it, or correct the command")
        .withVersion((program, context) -> Optional.empty());
  }

  private static List<String> arguments(Config.ToolEntry entry) {
    return entry.command().subList(1, entry.command().size());
  }
}
