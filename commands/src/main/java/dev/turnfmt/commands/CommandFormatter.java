package dev.turnfmt.commands;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.CommandTool.Input;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Runs a {@link CommandTool} as a formatter. */
final class CommandFormatter extends Interpreter implements Formatter {
  CommandFormatter(CommandTool tool) {
    super(tool);
  }

  @Override
  public boolean removesCode() {
    return tool.removesCode();
  }

  @Override
  public boolean needsSecondPass() {
    return tool.secondPass();
  }

  @Override
  public boolean acceptsAnyEncoding() {
    return tool.anyEncoding();
  }

  @Override
  public List<Outcome> format(List<Source> sources, Context context) throws ToolException {
    List<Source> untidy =
        Surveyor.remaining(
            tool,
            sources,
            context,
            (run, result, files) ->
                run.tool().survey().orElseThrow().tidy(result, files, run.program().directory()));
    Map<Source, Outcome> outcomes =
        tool.input() == Input.ALL_PATHS
            ? formatInPlace(untidy, context)
            : formatEach(untidy, context);
    return sources.stream()
        .map(source -> outcomes.getOrDefault(source, Outcome.unchanged()))
        .toList();
  }

  private Map<Source, Outcome> formatEach(List<Source> sources, Context context) {
    Iterator<Outcome> formatted =
        context.formatEach(sources, source -> formatOne(source, context)).iterator();
    Map<Source, Outcome> outcomes = new HashMap<>();
    sources.forEach(source -> outcomes.put(source, formatted.next()));
    return outcomes;
  }

  private Outcome formatOne(Source source, Context context) throws ToolException {
    Run run = Run.of(tool, source.path(), context);
    CommandTool.Usual usual =
        new CommandTool.Usual(source, given -> run.tool().reading().of(run.on(given), given));
    return run.tool().types().include(source)
        ? run.tool().quirk().format(run.program(), source, context, usual)
        : Outcome.notMatched();
  }

  private Map<Source, Outcome> formatInPlace(List<Source> sources, Context context)
      throws ToolException {
    Map<Source, Outcome> outcomes = new HashMap<>();
    sources.forEach(source -> outcomes.put(source, Outcome.notMatched()));
    for (Map.Entry<Run, List<Source>> batch : batches(sources, context).entrySet()) {
      Command command = batch.getKey().batchCommand();
      Iterator<Context.Rewrite> rewrites = context.runInPlace(command, batch.getValue()).iterator();
      for (Source source : batch.getValue()) {
        outcomes.put(source, tool.reading().of(command, rewrites.next()));
      }
    }
    return outcomes;
  }
}
