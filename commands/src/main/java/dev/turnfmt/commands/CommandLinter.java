package dev.turnfmt.commands;

import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.CommandTool.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Runs a {@link CommandTool} as a linter. */
final class CommandLinter extends Interpreter implements Linter {
  private final CommandTool.Parser parser;

  CommandLinter(CommandTool tool, CommandTool.Parser parser) {
    super(tool);
    this.parser = parser;
  }

  @Override
  public List<Diagnostic> lint(List<Source> sources, Context context) throws ToolException {
    if (tool.input() == Input.ALL_PATHS) {
      return lintTogether(sources, context);
    }
    Queue<Diagnostic> findings = new ConcurrentLinkedQueue<>();
    Surveyor surveyor = new Surveyor(tool, context);
    List<Source> rest =
        surveyor.remaining(
            sources,
            (run, result, files) -> {
              try {
                findings.addAll(run.findings(parser, result, files));
                return files;
              } catch (ToolException toldFileByFile) {
                return Set.of();
              }
            });
    findings.addAll(context.lintEach(rest, source -> lintOne(source, surveyor, context)));
    return List.copyOf(findings);
  }

  private List<Diagnostic> lintTogether(List<Source> sources, Context context)
      throws ToolException {
    List<Diagnostic> findings = new ArrayList<>();
    for (Map.Entry<Run, List<Source>> batch : batches(sources, context).entrySet()) {
      Command command = batch.getKey().batchCommand(batch.getValue().get(0).path());
      Set<Path> files = batch.getValue().stream().map(Source::path).collect(toSet());
      for (CommandResult result : context.runOnFiles(command, batch.getValue())) {
        findings.addAll(batch.getKey().findings(parser, Output.started(command, result), files));
      }
    }
    return findings;
  }

  private List<Diagnostic> lintOne(Source source, Surveyor surveyor, Context context)
      throws ToolException {
    Run run = Run.of(tool, source.path(), context);
    if (!run.tool().types().include(source)) {
      return List.of();
    }
    Optional<CommandResult> failure = surveyor.failureFor(source);
    CommandResult result = failure.isPresent() ? failure.get() : run.on(source);
    return run.findings(parser.forContent(source), result, Set.of(source.path()));
  }
}
