package dev.turnfmt.engine.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.report.Excerpt;
import dev.turnfmt.engine.report.Fault;
import dev.turnfmt.engine.run.KnownFindings.Sighting;
import dev.turnfmt.engine.tools.NamedTool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Runs one linter on files as they are on disk, and keeps the findings that are worth telling. */
record LintRun(Workplace workplace, NamedTool named, List<Source> sources) {

  List<Diagnostic> allFindings() {
    return lint(sources).values().stream().flatMap(List::stream).toList();
  }

  /** Returns the new findings, each with the action that marks it as told. */
  Map<Diagnostic, Runnable> untoldFindings(SessionMemory memory) {
    Map<Path, List<Diagnostic>> found = lint(sources);
    KnownFindings known = memory.findings();
    Map<Source, Map<Diagnostic, Sighting>> withNews = new LinkedHashMap<>();
    for (Source source : sources) {
      Map<Diagnostic, Sighting> sightings =
          KnownFindings.sightings(found.getOrDefault(source.path(), List.of()), source);
      if (!KnownFindings.unknown(sightings, known.told(named.name(), source.path())).isEmpty()) {
        withNews.put(source, sightings);
      }
    }
    // Earlier content is linted each time, because the linter's config may have changed.
    Map<Path, Source> earlier =
        workplace.config.allFindings()
            ? Map.of()
            : workplace.earlierContent(memory, List.copyOf(withNews.keySet()));
    Map<Path, List<Diagnostic>> foundEarlier = lint(List.copyOf(earlier.values()));
    Map<Diagnostic, Runnable> untold = new LinkedHashMap<>();
    withNews.forEach(
        (source, sightings) -> {
          List<Sighting> old = new ArrayList<>(known.told(named.name(), source.path()));
          old.addAll(
              KnownFindings.sightings(
                      foundEarlier.getOrDefault(source.path(), List.of()),
                      earlier.getOrDefault(source.path(), source))
                  .values());
          KnownFindings.unknown(sightings, old)
              .forEach(
                  (finding, sighting) ->
                      untold.put(
                          finding, () -> known.markTold(named.name(), source.path(), sighting)));
        });
    return untold;
  }

  private Map<Path, List<Diagnostic>> lint(List<Source> contents) {
    if (contents.isEmpty()) {
      return Map.of();
    }
    Set<Path> asked = contents.stream().map(Source::path).collect(toSet());
    try {
      return workplace.ask(
          named,
          true,
          context ->
              ((Linter) named.tool())
                  .lint(contents, context).stream()
                      .filter(finding -> asked.contains(finding.path()))
                      .collect(groupingBy(Diagnostic::path)));
    } catch (ToolException e) {
      tell(workplace, named, e.outcome());
      return Map.of();
    }
  }

  /** Tells the person why a linter could not run; the model can do nothing about it. */
  static void tell(Workplace workplace, NamedTool named, Outcome outcome) {
    if (workplace.cancellation.isRequested()) {
      return;
    }
    Optional<Fault> fault =
        outcome.failure().map(failure -> Fault.of(named.name(), failure, workplace.config));
    String output =
        fault
            .map(each -> each.output(Config.Streams.STDERR))
            .orElseGet(() -> Excerpt.of(outcome.problem(), 20, 2000));
    workplace.notices.once(
        fault
            .filter(each -> each.ending() != CommandResult.Ending.EXIT)
            .map(
                each ->
                    ("Linter failed: " + named.name() + " (" + each.kind() + ")\n" + output)
                        .strip())
            .orElse(
                "[config error] "
                    + named.name()
                    + ": "
                    + (output.isEmpty()
                        ? "it failed, and printed neither findings nor a reason"
                        : output)));
  }
}
