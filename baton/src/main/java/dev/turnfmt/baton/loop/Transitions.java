package dev.turnfmt.baton.loop;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.definition.Workflow.Step;
import dev.turnfmt.baton.store.Envelope;
import dev.turnfmt.baton.store.Handoff;
import dev.turnfmt.baton.store.Outcome;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.StepRecord;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a run goes next. Nothing here reads a file, a clock or a process. */
final class Transitions {
  private static final int MAX_LISTED_FILES = 200;

  private Transitions() {}

  /** Returns why a run must fail instead of taking its current step. */
  static Optional<String> obstacle(Workflow workflow, Run run, long spentTokens) {
    Step step = workflow.steps().get(run.step());
    if (step == null) {
      return Optional.of("The workflow has no step \"" + run.step() + "\"");
    }
    if (step.judges() && run.iteration() >= run.iterationCap()) {
      return Optional.of("Iteration cap (" + run.iterationCap() + ") reached");
    }
    return overBudget(workflow, spentTokens);
  }

  static Optional<String> overBudget(Workflow workflow, long spentTokens) {
    return workflow
        .maxTokens()
        .filter(limit -> spentTokens >= limit)
        .map(
            limit ->
                String.format(
                    Locale.ROOT,
                    "The budget of max_tokens (%d) is spent: the run has used %d; raise it in the"
                        + " workflow",
                    limit,
                    spentTokens));
  }

  /**
   * Returns a run after its current step.
   *
   * @param results the last attempt of each of the step's agents, or that of its command
   */
  static Run after(
      Run run, Step step, Handoff earlier, List<StepRecord> results, AfterStep.Result files) {
    Optional<StepRecord> failure =
        results.stream().filter(result -> result.outcome().isFailure()).findFirst();
    if (failure.isPresent()) {
      return run.failed(reason(failure.get(), results.size() > 1));
    }
    if (!results.stream().allMatch(result -> result.outcome().isEnd())) {
      return run;
    }
    boolean rejected = results.stream().anyMatch(result -> result.outcome() == Outcome.REJECT);
    // A command reads no prompt, so what was meant for the next agent passes through it.
    boolean isCommand = step.work() instanceof Workflow.CommandWork;
    Said said = isCommand ? passedThrough(earlier, results.get(0)) : saidBy(results);
    // A linter's findings pass through a review too.
    String checks = (isCommand || step.judges() ? earlier.checks() : "") + "\n\n" + files.checks();
    return (isCommand ? run : run.withoutNote())
        .advanced(
            rejected ? step.onReject().orElseThrow() : step.onward(),
            rejected,
            new Handoff(
                said.summary(),
                said.outputPath(),
                said.findings(),
                union(earlier.changedFiles(), files.changedFiles())
                    .limit(MAX_LISTED_FILES)
                    .toList(),
                checks.strip(),
                files.openErrors()));
  }

  private record Said(String summary, String outputPath, List<String> findings) {}

  private static String reason(StepRecord failure, boolean inPanel) {
    String step =
        "\""
            + failure.step()
            + "\""
            + (inPanel ? " (" + failure.attempt().actor().name() + ")" : "");
    return (failure.outcome() == Outcome.NO_VERDICT
            ? "ReviewContractError: step " + step + " gave no verdict twice: "
            : "Step " + step + " failed: ")
        + failure.envelope().summary();
  }

  private static Said saidBy(List<StepRecord> results) {
    if (results.size() == 1) {
      StepRecord only = results.get(0);
      return new Said(only.envelope().summary(), only.outputPath(), only.envelope().findings());
    }
    return new Said(
        results.stream()
            .map(
                each ->
                    signed(each, each.envelope().summary())
                        + "\nIts full output is in "
                        + each.outputPath())
            .collect(joining("\n\n")),
        "",
        results.stream()
            .flatMap(
                each -> each.envelope().findings().stream().map(finding -> signed(each, finding)))
            .toList());
  }

  private static Said passedThrough(Handoff earlier, StepRecord command) {
    Envelope envelope = command.envelope();
    boolean ownOutput = envelope.outcome() == Outcome.REJECT || earlier.outputPath().isEmpty();
    return new Said(
        (earlier.summary() + "\n\n" + envelope.summary()).strip(),
        ownOutput ? command.outputPath() : earlier.outputPath(),
        union(earlier.findings(), envelope.findings()).toList());
  }

  private static String signed(StepRecord author, String text) {
    return author.attempt().actor().name() + ": " + text;
  }

  private static Stream<String> union(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).distinct();
  }
}
