package dev.turnfmt.engine.check;

import static java.util.stream.Collectors.toSet;

import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.lint.KnownFindings;
import dev.turnfmt.engine.lint.LintDelta;
import dev.turnfmt.engine.lint.Sighting;
import dev.turnfmt.engine.report.OpenError;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.report.Tally;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.select.Selector;
import dev.turnfmt.engine.store.LastEditors;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Runs the whole-project checks that touched files call for, and keeps the findings that are worth
 * telling.
 *
 * @param firstName gives the name under which a file that moved had its old findings
 */
public record CheckRun(
    Sandbox sandbox,
    LoadedConfig project,
    Selector selector,
    CheckMemory memory,
    KnownFindings told,
    LastEditors editors,
    UnaryOperator<Path> firstName) {

  /**
   * What the checks came to.
   *
   * @param unchecked the files for which one could not run
   */
  public record Result(List<Tally.Finding> findings, Set<Path> unchecked) {}

  /** What a check found, by file. */
  private record Found(Check check, Map<Path, List<Tally.Finding>> findings) {}

  /** Whose findings are told, and forgotten, together. */
  private record Pile(String linter, Path file) {}

  /** Makes the checks of these files due. That is all that they cost a turn. */
  public void note(Collection<Path> files) {
    if (sandbox.toolbox().hasChecks()) {
      memory.mark(files, true);
    }
  }

  /** Returns every finding of the checks of some files, apart from the session. */
  public Result runFor(Collection<Path> files) {
    Set<Path> unchecked = new HashSet<>();
    List<Check> checks =
        sandbox.toolbox().hasChecks() ? Check.of(sandbox, selector, files) : List.of();
    Map<Pile, List<Tally.Finding>> all = new HashMap<>();
    run(checks, unchecked).forEach(found -> join(found.check(), found.findings(), all));
    return new Result(all.values().stream().flatMap(List::stream).toList(), unchecked);
  }

  /** Runs the checks that are due. They stay due if the flush is cancelled. */
  public Result runDue() {
    List<Path> due = memory.due();
    List<Check> checks = Check.of(sandbox, selector, due);
    Set<Path> unchecked = new HashSet<>();
    List<Found> results = run(checks, unchecked);
    if (sandbox.isCancelled()) {
      return new Result(List.of(), unchecked);
    }
    memory.mark(due, false);
    Map<String, CheckMemory.Latest> replaced =
        memory.takeLatest(Set.copyOf(due), checks.stream().map(Check::key).collect(toSet()));
    checks.stream()
        .filter(check -> results.stream().noneMatch(found -> found.check().equals(check)))
        .forEach(check -> failed(check, Optional.ofNullable(replaced.get(check.key()))));
    Map<Pile, List<Tally.Finding>> standing = new HashMap<>();
    for (Found found : results) {
      Check check = found.check();
      // What was told of a file that is clean now must be forgotten.
      Stream.ofNullable(replaced.get(check.key()))
          .flatMap(run -> run.withFindings().stream())
          .forEach(file -> join(check, Map.of(file, List.of()), standing));
      join(check, review(found), standing);
    }
    List<Tally.Finding> untold = new ArrayList<>();
    standing.forEach(
        (of, findings) -> untold.addAll(told.untold(of.linter(), of.file(), findings)));
    return new Result(untold, unchecked);
  }

  /**
   * The next settle tries again, but only once: a check that hangs would cost each its deadline.
   */
  private void failed(Check check, Optional<CheckMemory.Latest> earlier) {
    memory.mark(check.files(), earlier.filter(CheckMemory.Latest::failed).isEmpty());
    List<Path> withFindings = earlier.map(CheckMemory.Latest::withFindings).orElse(List.of());
    memory.ran(check, new CheckMemory.Latest(check.files().get(0), withFindings, List.of(), true));
  }

  /** Notes a check's open errors, and returns the findings that concern the model. */
  private Map<Path, List<Tally.Finding>> review(Found found) {
    Map<Path, List<Tally.Finding>> added = added(found);
    Map<Path, List<Tally.Finding>> toTell =
        project.config().allFindings() ? found.findings() : added;
    List<OpenError> errors =
        added.values().stream()
            .flatMap(List::stream)
            .filter(finding -> finding.isError() && project.config().finishClean())
            .map(OpenError::of)
            .toList();
    Check check = found.check();
    memory.ran(
        check,
        new CheckMemory.Latest(check.files().get(0), List.copyOf(toTell.keySet()), errors, false));
    return toTell;
  }

  /**
   * Without a baseline, only a touched file's findings can be laid at the agent's door. Those in a
   * file that another agent is working on are that one's.
   */
  private Map<Path, List<Tally.Finding>> added(Found found) {
    Optional<CheckMemory.Before> before = memory.before(found.check());
    Set<Path> others = editors.ofOthersSince(memory.began(), found.findings().keySet());
    Map<Path, List<Tally.Finding>> added = new TreeMap<>();
    found
        .findings()
        .forEach(
            (file, findings) -> {
              if (!others.contains(file) && (before.isPresent() || memory.wasTouched(file))) {
                List<Sighting> old =
                    before.map(it -> it.findings().get(firstName.apply(file))).orElse(List.of());
                added.put(file, LintDelta.added(old, findings, List.of()));
              }
            });
    added.values().removeIf(List::isEmpty);
    return added;
  }

  /** Two folders may share a file, and then find the same in it. */
  private static void join(
      Check check, Map<Path, List<Tally.Finding>> found, Map<Pile, List<Tally.Finding>> all) {
    found.forEach(
        (file, findings) -> {
          List<Tally.Finding> joined =
              all.computeIfAbsent(new Pile(check.linter().name(), file), of -> new ArrayList<>());
          Set<OpenError> seen = joined.stream().map(OpenError::of).collect(toSet());
          findings.stream().filter(it -> !seen.contains(OpenError.of(it))).forEach(joined::add);
        });
  }

  private List<Found> run(List<Check> checks, Set<Path> unchecked) {
    Map<String, Map<Path, List<Tally.Finding>>> byKey = new ConcurrentHashMap<>();
    sandbox.inParallel(
        checks, check -> check.run(sandbox, project).ifPresent(it -> byKey.put(check.key(), it)));
    List<Found> results = new ArrayList<>();
    for (Check check : checks) {
      Map<Path, List<Tally.Finding>> findings = byKey.get(check.key());
      if (findings == null) {
        unchecked.addAll(check.files());
      } else {
        findings.keySet().removeIf(file -> isLeftOut(check, file));
        results.add(new Found(check, findings));
      }
    }
    return results;
  }

  private boolean isLeftOut(Check check, Path file) {
    return !check.linter().appliesTo(file, project.root())
        || selector
            .refusal(file)
            .filter(Set.of(Skip.EXCLUDED, Skip.GENERATED)::contains)
            .isPresent();
  }
}
