package dev.turnfmt.baton.loop;

import static dev.turnfmt.baton.store.Outcome.ACCEPT;
import static dev.turnfmt.baton.store.Outcome.DONE;
import static dev.turnfmt.baton.store.Outcome.NO_VERDICT;
import static dev.turnfmt.baton.store.Outcome.REJECT;
import static dev.turnfmt.baton.store.Outcome.STOPPED;
import static java.time.Instant.EPOCH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.definition.WorkflowSource;
import dev.turnfmt.baton.store.Attempt;
import dev.turnfmt.baton.store.Envelope;
import dev.turnfmt.baton.store.Handoff;
import dev.turnfmt.baton.store.Outcome;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.StepRecord;
import dev.turnfmt.baton.store.Usage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class TransitionsTest {
  private static final WorkflowSource SOURCE =
      new WorkflowSource(
          "w",
          "w.yaml",
          false,
          """
          iteration_cap: 1
          max_tokens: 100
          steps:
            judge: {agents: [a, b], prompt: p, on_accept: _complete, on_reject: prepare}
            prepare: {run: [make], next: mend}
            mend: {agent: worker, prompt: p, next: judge}
          """);
  private static final Workflow WORKFLOW = SOURCE.parse();
  private static final Run FRESH =
      Run.create("id", SOURCE, WORKFLOW, "brief", Path.of("/p"), EPOCH);

  private static StepRecord said(String actor, Outcome outcome, String... findings) {
    Attempt attempt =
        new Attempt(
            actor,
            new Attempt.Visit("judge", 0, EPOCH, ""),
            new Attempt.Actor(actor, true, Optional.empty(), Optional.empty()),
            EPOCH);
    return new StepRecord(
        attempt,
        EPOCH,
        0,
        new Envelope(outcome, "why", List.of(findings), ""),
        actor + ".md",
        Usage.NONE);
  }

  private static Run after(Run run, StepRecord... results) {
    return Transitions.after(
        run,
        WORKFLOW.steps().get(run.step()),
        Handoff.NONE,
        List.of(results),
        new AfterStep.Result(List.of(), "", ""));
  }

  @Test
  void aPanelAcceptsOnlyIfAllDo() {
    assertThat(after(FRESH, said("a", ACCEPT), said("b", ACCEPT)).state()).isEqualTo("completed");
    assertThat(after(FRESH, said("a", ACCEPT), said("b", REJECT, "x")).step()).isEqualTo("prepare");
    assertThat(after(FRESH, said("a", ACCEPT), said("b", STOPPED))).isSameAs(FRESH);
    assertThat(after(FRESH, said("a", STOPPED), said("b", NO_VERDICT)).failureReason())
        .isEqualTo("ReviewContractError: step \"judge\" (b) gave no verdict twice: why");
  }

  @Test
  void aPanelsRejectsCountOnceAndTheirFindingsAreSigned() {
    Run rejected = after(FRESH, said("a", REJECT, "x"), said("b", REJECT, "x", "y"));
    assertThat(rejected.iteration()).isEqualTo(1);
    assertThat(JsonMapper.shared().readTree(rejected.toJson()).at("/handoff/findings"))
        .map(finding -> finding.asString())
        .containsExactly("a: x", "b: x", "b: y");
  }

  @Test
  void theCapStopsOnlyAStepThatCanReject() {
    Run mending = after(after(FRESH, said("a", REJECT, "x")), said("make", DONE));
    assertThat(Transitions.obstacle(WORKFLOW, mending, 0)).isEmpty();
    assertThat(Transitions.obstacle(WORKFLOW, after(mending, said("worker", DONE)), 0))
        .contains("Iteration cap (1) reached");
  }

  @Test
  void aBudgetIsSpentOnceItIsReached() {
    assertThat(Transitions.obstacle(WORKFLOW, FRESH, 99)).isEmpty();
    assertThat(Transitions.obstacle(WORKFLOW, FRESH, 100))
        .get()
        .asString()
        .contains("max_tokens (100)");
  }

  @Test
  void aNotePassesThroughACommandAndEndsWithAnAgent() {
    Run mending =
        after(after(FRESH, said("a", REJECT, "x")).noted("one").noted("two"), said("make", DONE));
    assertThat(mending.note()).isEqualTo("one\n\ntwo");
    assertThat(after(mending, said("worker", DONE)).note()).isEmpty();
  }
}
