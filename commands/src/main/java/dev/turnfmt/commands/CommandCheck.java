package dev.turnfmt.commands;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.ProjectLinter;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Runs a {@link CommandTool} as a check of a whole project. */
final class CommandCheck extends Interpreter implements ProjectLinter {
  private final CommandTool.Parser parser;

  CommandCheck(CommandTool tool, CommandTool.Parser parser) {
    super(tool);
    this.parser = parser;
  }

  @Override
  public List<Diagnostic> check(Path file, Context context) throws ToolException {
    Run run = Run.of(tool, file, context);
    Command command = run.command(run.tool().arguments(), file);
    return run.findings(parser, Output.started(command, context.run(command)), Set.of());
  }
}
