package dev.turnfmt.engine.lint;

import static java.util.stream.Collectors.groupingBy;

import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.chain.ChainResult;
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
 * @param defersUnused whether to keep quiet about what the next edit may use
 */
public record LintRun(
    Sandbox sandbox,
    Path cwd,
    KnownFindings known,
    Function<List<Source>, Map<Path, Source>> earlier,
    boolean defersUnused) {

  /**
   * What the linters came to.
   *
   * @param findings in the order of their linters' names
   * @param unchecked the files on which some linter could not run
   * @param deferred the files with findings that wait for a settle
   * @param withErrors the files that have an error, be it old, told or deferred
   */
  public record Result(
      List<Tally.Finding> findings,
      Set<Path> unchecked,
      Set<Path> deferred,
      Set<Path> withErrors) {}

  /** Runs the linters that chains have booked, each file on the content that a function picks. */
  public Result run(List<ChainResult> results, Function<ChainResult, Source> content) {
    Map<NamedTool, List<Source>> booked = new LinkedHashMap<>();
    for (ChainResult result : results) {
      for (NamedTool linter : result.trail().linters()) {
        if (!(result instanceof ChainResult.Withdrawn) && !linter.checksProject()) {
          booked.computeIfAbsent(linter, unused -> new ArrayList<>()).add(content.apply(result));
        }
      }
    }
    Set<Path> unchecked = ConcurrentHashMap.newKeySet();
    Set<Path> withErrors = ConcurrentHashMap.newKeySet();
    Map<String, List<Tally.Finding>> found = new ConcurrentSkipListMap<>();
    sandbox.inParallel(
        booked.entrySet(),
        each ->
            found.put(
                each.getKey().name(),
                untold(each.getKey(), each.getValue(), unchecked, withErrors)));
    List<Tally.Finding> findings = new ArrayList<>();
    Set<Path> deferred = new HashSet<>();
    for (Tally.Finding finding : found.values().stream().flatMap(List::stream).toList()) {
      if (defersUnused && Unused.isAllItSays(finding.diagnostic())) {
        deferred.add(finding.diagnostic().path());
      } else {
        findings.add(finding);
      }
    }
    return new Result(findings, unchecked, deferred, withErrors);
  }

  private List<Tally.Finding> untold(
      NamedTool linter, List<Source> sources, Set<Path> unchecked, Set<Path> withErrors) {
    Map<Source, List<Tally.Finding>> now = lint(linter, sources);
    List<Source> withNews = new ArrayList<>();
    for (Source source : sources) {
      List<Tally.Finding> findings = now.get(source);
      if (findings == null) {
        unchecked.add(source.path());
        continue;
      }
      if (findings.stream().anyMatch(Tally.Finding::isError)) {
        withErrors.add(source.path());
      }
      if (!LintDelta.allSeen(known.told(linter.name(), source.path()), findings)) {
        withNews.add(source);
      }
    }
    // Earlier content is linted each time, because the linter's config may have changed.
    Map<Path, Source> earlierContent = earlier.apply(withNews);
    Map<Source, List<Tally.Finding>> then = lint(linter, List.copyOf(earlierContent.values()));
    List<Tally.Finding> untold = new ArrayList<>();
    now.forEach(
        (source, findings) -> {
          Source old = earlierContent.get(source.path());
          List<Tally.Finding> standing =
              old == null
                  ? findings
                  : added(old, then.getOrDefault(old, List.of()), source, findings);
          untold.addAll(known.untold(linter.name(), source.path(), standing));
        });
    return untold;
  }

  private static List<Tally.Finding> added(
      Source old, List<Tally.Finding> before, Source source, List<Tally.Finding> after) {
    return before.isEmpty()
        ? after
        : LintDelta.added(
            before.stream().map(Sighting::of).toList(),
            after,
            LineDiff.hunks(LineDiff.lines(old.text()), LineDiff.lines(source.text())));
  }

  /** Returns the findings of each source on which the linter could run. */
  private Map<Source, List<Tally.Finding>> lint(NamedTool linter, List<Source> sources) {
    if (sources.isEmpty()) {
      return Map.of();
    }
    Sandbox.Linted linted = sandbox.lint(linter, sources);
    Map<Path, List<Diagnostic>> found =
        linted.findings().stream().collect(groupingBy(Diagnostic::path));
    Map<Source, List<Tally.Finding>> findings = new LinkedHashMap<>();
    for (Source source : sources) {
      if (!linted.unchecked().contains(source.path())) {
        List<Diagnostic> own = found.getOrDefault(source.path(), List.of());
        findings.put(source, placed(linter, source, own, cwd));
      }
    }
    return findings;
  }

  /** Gives each diagnostic of a file the text of its line, and the path that reports show. */
  public static List<Tally.Finding> placed(
      NamedTool linter, Source source, List<Diagnostic> found, Path cwd) {
    if (found.isEmpty()) {
      return List.of();
    }
    List<String> lines = LineDiff.lines(source.text());
    String path = FileTree.relative(cwd, source.path());
    return found.stream()
        .map(it -> new Tally.Finding(linter.name(), path, it, Sighting.lineText(lines, it.line())))
        .toList();
  }
}
