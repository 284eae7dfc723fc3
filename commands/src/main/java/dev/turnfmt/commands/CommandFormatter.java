package dev.turnfmt.commands;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.CommandTool.Input;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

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
    Map<Path, Source> byPath = sources.stream().collect(toMap(Source::path, source -> source));
    Map<Source, Outcome> outcomes = new ConcurrentHashMap<>();
    Surveyor surveyor = new Surveyor(tool, context);
    List<Source> rest =
        surveyor.remaining(
            sources,
            (run, result, files) -> {
              Map<Path, Outcome> found = read(run, result, files, byPath);
              found.forEach((file, outcome) -> outcomes.put(byPath.get(file), outcome));
              return found.keySet();
            });
    outcomes.putAll(
        tool.input() == Input.ALL_PATHS
            ? formatInPlace(rest, context)
            : formatEach(rest, surveyor, context));
    return sources.stream().map(source -> requireNonNull(outcomes.get(source))).toList();
  }

  /** Returns the outcomes that a survey has settled. */
  private static Map<Path, Outcome> read(
      Run run, CommandResult result, Set<Path> files, Map<Path, Source> sources) {
    Survey survey = run.tool().survey().orElseThrow();
    Map<Path, Outcome> outcomes = new HashMap<>();
    Path directory = run.program().directory();
    survey.tidy(result, files, directory).forEach(file -> outcomes.put(file, Outcome.unchanged()));
    if (survey.exactDiffs() && survey.isComplete(result)) {
      Diffs diffs = new Diffs(result.stdout(), directory);
      for (Path file : files) {
        if (!outcomes.containsKey(file)) {
          diffs
              .apply(file, requireNonNull(sources.get(file)).text())
              .ifPresent(text -> outcomes.put(file, Outcome.formatted(text)));
        }
      }
    }
    return outcomes;
  }

  private Map<Source, Outcome> formatEach(
      List<Source> sources, Surveyor surveyor, Context context) {
    Map<CommandResult, Optional<Outcome>> causes = new ConcurrentHashMap<>();
    Iterator<Outcome> formatted =
        context
            .formatEach(sources, source -> formatOne(source, surveyor, causes, context))
            .iterator();
    Map<Source, Outcome> outcomes = new HashMap<>();
    sources.forEach(source -> outcomes.put(source, formatted.next()));
    return outcomes;
  }

  /**
   * @param causes for each failure of a survey, what the person must mend
   */
  private Outcome formatOne(
      Source source,
      Surveyor surveyor,
      Map<CommandResult, Optional<Outcome>> causes,
      Context context)
      throws ToolException {
    Run run = Run.of(tool, source.path(), context);
    Reading reading = run.tool().reading();
    Optional<CommandResult> failure = surveyor.failureFor(source);
    if (failure.isPresent()) {
      Outcome failed = reading.of(failure.get(), source);
      return causes
          .computeIfAbsent(failure.get(), unused -> causeByQuirk(run, source, failed))
          .orElse(failed);
    }
    CommandTool.Usual usual =
        new CommandTool.Usual(source, given -> reading.of(run.on(given), given));
    return run.tool().types().include(source)
        ? run.tool().quirk().format(run.program(), source, context, usual)
        : Outcome.notMatched();
  }

  /** A quirk may see that a failure is the set-up's, as it would in a small flush. */
  private static Optional<Outcome> causeByQuirk(Run run, Source source, Outcome failed) {
    try {
      CommandTool.Usual known = new CommandTool.Usual(source, given -> failed);
      run.tool().quirk().format(run.program(), source, run.context(), known);
      return Optional.empty();
    } catch (ToolException e) {
      return Optional.of(e.outcome()).filter(it -> it.kind() == Outcome.Kind.UNAVAILABLE);
    }
  }

  private Map<Source, Outcome> formatInPlace(List<Source> sources, Context context)
      throws ToolException {
    Map<Source, Outcome> outcomes = new HashMap<>();
    sources.forEach(source -> outcomes.put(source, Outcome.notMatched()));
    for (Map.Entry<Run, List<Source>> batch : batches(sources, context).entrySet()) {
      Command command = batch.getKey().batchCommand(batch.getValue().get(0).path());
      Iterator<Context.Rewrite> rewrites = context.runInPlace(command, batch.getValue()).iterator();
      for (Source source : batch.getValue()) {
        outcomes.put(source, tool.reading().of(command, rewrites.next()));
      }
    }
    return outcomes;
  }
}
