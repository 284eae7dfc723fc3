package dev.turnfmt.engine.lint;

import static java.util.stream.Collectors.groupingBy;

import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.report.Tally;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.text.LineDiff;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;

/**
 * Runs linters side by side, and keeps the findings that are worth telling.
 *
 * @param cwd where the paths of findings start
 * @param known findings that are left out because they were told
 * @param earlier gives the earlier content whose findings are left out too
 */
public record LintRun(
    Sandbox sandbox,
    Path cwd,
    KnownFindings known,
    Function<List<Source>, Map<Path, Source>> earlier) {
  /**
   * What the linters came to.
   *
   * @param findings in the order of their linters' names
   * @param unchecked the files on which some linter could not run
   */
  public record Result(List<Tally.Finding> findings, Set<Path> unchecked) {}

  public Result run(Map<NamedTool, List<Source>> booked) {
    Set<Path> unchecked = ConcurrentHashMap.newKeySet();
    Map<String, List<Tally.Finding>> found = new ConcurrentSkipListMap<>();
    sandbox.inParallel(
        booked.entrySet(),
        each -> found.put(each.getKey().name(), untold(each.getKey(), each.getValue(), unchecked)));
    return new Result(found.values().stream().flatMap(List::stream).toList(), unchecked);
  }

  private List<Tally.Finding> untold(NamedTool linter, List<Source> sources, Set<Path> unchecked) {
    Map<Source, List<Tally.Finding>> now = lint(linter, sources, unchecked);
    now.entrySet()
        .removeIf(
            file ->
                LintDelta.added(
                        known.told(linter.name(), file.getKey().path()), file.getValue(), List.of())
                    .isEmpty());
    // Earlier content is linted each time, because the linter's config may have changed.
    Map<Path, Source> earlierContent = earlier.apply(List.copyOf(now.keySet()));
    Map<Source, List<Tally.Finding>> then =
        lint(linter, List.copyOf(earlierContent.values()), new HashSet<>());
    List<Tally.Finding> untold = new ArrayList<>();
    now.forEach(
        (source, findings) -> {
          List<Sighting> before = new ArrayList<>(known.told(linter.name(), source.path()));
          Source old = earlierContent.get(source.path());
          List<LineDiff.Hunk> diff = List.of();
          if (old != null && then.containsKey(old)) {
            then.get(old).forEach(finding -> before.add(Sighting.of(finding)));
            diff = LineDiff.hunks(LineDiff.lines(old.text()), LineDiff.lines(source.text()));
          }
          untold.addAll(LintDelta.added(before, findings, diff));
        });
    return untold;
  }

  /** Returns the findings of those sources that have any. */
  private Map<Source, List<Tally.Finding>> lint(
      NamedTool linter, List<Source> sources, Set<Path> unchecked) {
    if (sources.isEmpty()) {
      return Map.of();
    }
    Sandbox.Linted linted = sandbox.lint(linter, sources);
    unchecked.addAll(linted.unchecked());
    Map<Path, List<Diagnostic>> found =
        linted.findings().stream().collect(groupingBy(Diagnostic::path));
    Map<Source, List<Tally.Finding>> findings = new LinkedHashMap<>();
    for (Source source : sources) {
      if (found.containsKey(source.path())) {
        List<String> lines = LineDiff.lines(source.text());
        String path = FileTree.relative(cwd, source.path());
        Function<Diagnostic, Tally.Finding> placed =
            each ->
                new Tally.Finding(linter.name(), path, each, Sighting.lineText(lines, each.line()));
        findings.put(source, found.get(source.path()).stream().map(placed).toList());
      }
    }
    return findings;
  }
}
