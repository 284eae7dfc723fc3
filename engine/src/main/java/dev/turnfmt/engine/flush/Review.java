package dev.turnfmt.engine.flush;

import static java.util.Comparator.comparing;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.lint.KnownFindings;
import dev.turnfmt.engine.lint.LintRun;
import dev.turnfmt.engine.memory.Holds;
import dev.turnfmt.engine.report.OpenError;
import dev.turnfmt.engine.report.Tally;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds the open errors after a settle. It looks afresh at each file that had an error, because the
 * model may have mended it in a way that no tool event shows. It writes nothing.
 */
public record Review(Workbench bench) {
  /**
   * Returns the errors that are new in this session and still stand, in the order of their places.
   */
  public List<OpenError> openErrors() {
    Holds holds = bench.memory.holds();
    List<Path> suspects = holds.suspects();
    List<ChainResult> results = bench.look(read(suspects));
    // In a file that another agent has edited since, only what was told is known to be this one's.
    Set<Path> others = bench.editors.ofOthers(suspects);
    Past past = Past.of(bench, Mode.Basis.SESSION);
    List<OpenError> errors =
        syntaxErrors(results.stream().filter(it -> !others.contains(it.path())).toList(), past);
    LintRun.Result linted =
        new LintRun(bench.sandbox, bench.cwd(), new KnownFindings(), past::toLint, false)
            .run(results, ChainResult::original);
    linted.findings().stream()
        .filter(Tally.Finding::isError)
        .filter(
            it -> !others.contains(it.diagnostic().path()) || bench.memory.findings().wasTold(it))
        .map(OpenError::of)
        .forEach(errors::add);
    if (!bench.cancellation.isRequested()) {
      Set<Path> stillSuspect = new HashSet<>(linted.unchecked());
      errors.forEach(error -> stillSuspect.add(error.file()));
      suspects.stream().filter(file -> !stillSuspect.contains(file)).forEach(holds::acquit);
    }
    errors.addAll(bench.memory.checks().openErrors());
    errors.sort(comparing(OpenError::file).thenComparingInt(OpenError::line));
    return errors;
  }

  private List<Source> read(List<Path> files) {
    return files.stream()
        .map(file -> Intake.look(file, bench.selector, bench.config.maxFileBytes()))
        .filter(look -> look.refusal().isEmpty())
        .map(Intake.Look::content)
        .toList();
  }

  /**
   * A formatter's complaint is new if it took the earlier content. A new file has none, so there a
   * complaint counts unless an empty file draws the same one, as under a broken config.
   */
  private List<OpenError> syntaxErrors(List<ChainResult> results, Past past) {
    List<ChainResult> failed = results.stream().filter(it -> complaint(it).isPresent()).toList();
    Map<Path, Source> earlier = past.toLint(failed.stream().map(ChainResult::original).toList());
    List<ChainResult> before =
        bench.look(
            failed.stream()
                .map(now -> earlier.getOrDefault(now.path(), Source.of(now.path(), "")))
                .toList());
    List<OpenError> errors = new ArrayList<>();
    for (int at = 0; at < failed.size(); at++) {
      OpenError error = complaint(failed.get(at)).orElseThrow();
      Predicate<OpenError> excuses =
          old ->
              earlier.containsKey(error.file())
                  ? old.tool().equals(error.tool())
                  : Holds.kindOf(old).equals(Holds.kindOf(error));
      if (complaint(before.get(at)).filter(excuses).isEmpty()) {
        errors.add(error);
      }
    }
    return errors;
  }

  /** A timeout or a crash says nothing about the file. */
  private static Optional<OpenError> complaint(ChainResult result) {
    return result.trail().faults().stream()
        .filter(fault -> fault.ending() == CommandResult.Ending.EXIT)
        .findFirst()
        .map(fault -> OpenError.of(result.path(), fault));
  }
}
