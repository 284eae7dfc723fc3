package dev.turnfmt.commands;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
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
    if (tool.input() == Input.ONE_PATH) {
      throw new IllegalArgumentException(tool.id() + " cannot format with a check alone");
    }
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
    boolean inPlace = tool.input() == Input.ALL_PATHS;
    Map<Source, Outcome> outcomes =
        inPlace ? formatInPlace(sources, context) : formatUntidy(sources, context);
    Outcome ofTheRest = inPlace ? Outcome.notMatched() : Outcome.unchanged();
    return sources.stream().map(source -> outcomes.getOrDefault(source, ofTheRest)).toList();
  }

  private Map<Source, Outcome> formatUntidy(List<Source> sources, Context context) {
    List<Source> untidy =
        Surveyor.remaining(
            tool,
            sources,
            context,
            (run, result, files) ->
                run.tool().survey().orElseThrow().tidy(result, files, run.program().directory()));
    Iterator<Outcome> formatted =
        context.formatEach(untidy, source -> formatOne(source, context)).iterator();
    Map<Source, Outcome> outcomes = new HashMap<>();
    untidy.forEach(source -> outcomes.put(source, formatted.next()));
    return outcomes;
  }

  private Outcome formatOne(Source source, Context context) throws ToolException {
    Run run = Run.of(tool, source.path(), context);
    return run.tool().types().include(source)
        ? run.tool()
            .quirk()
            .format(run.program(), source, context, () -> read(run.tool(), run.on(source), source))
        : Outcome.notMatched();
  }

  private static Outcome read(CommandTool tool, CommandResult result, Source source) {
    if (result.succeeded()) {
      return tool.ignored().test(source, result)
          ? Outcome.ignored()
          : Outcome.formatted(result.stdoutBytes());
    }
    return tool.unknownType().filter(result.stderr()::contains).isPresent()
        ? Outcome.notMatched()
        : Outcome.failed(
            tool.verbatim() ? result : Output.complaint(result, source.path(), tool.noise()));
  }

  private Map<Source, Outcome> formatInPlace(List<Source> sources, Context context)
      throws ToolException {
    Map<Source, Outcome> outcomes = new HashMap<>();
    for (Map.Entry<Run, List<Source>> batch : batches(sources, context).entrySet()) {
      Command command = batch.getKey().batchCommand();
      Iterator<Context.Rewrite> rewrites = context.runInPlace(command, batch.getValue()).iterator();
      batch.getValue().forEach(source -> outcomes.put(source, read(command, rewrites.next())));
    }
    return outcomes;
  }

  private static Outcome read(Command command, Context.Rewrite rewrite) {
    return rewrite.result().exitedWith(Output.COMMAND_NOT_FOUND)
        ? Output.cannotStart(command, rewrite.result()).outcome()
        : rewrite.outcome();
  }
}
