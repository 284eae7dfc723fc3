package dev.turnfmt.baton.loop;

import static dev.turnfmt.baton.loop.ScriptedRun.ACCEPT;
import static dev.turnfmt.baton.loop.ScriptedRun.INTERRUPT;
import static dev.turnfmt.baton.loop.ScriptedRun.REJECT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnfmt.baton.store.Outcome;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.StepRecord;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoopIT {
  private static final String JUDGE =
      "judge: {agent: reviewer, prompt: p, on_accept: _complete, on_reject: judge}";
  private static final String PANEL =
      JUDGE.replace("agent: reviewer", "agents: [reviewer, worker]");

  @RegisterExtension final Scratch scratch = new Scratch();
  private final ScriptedRun run = new ScriptedRun(scratch);
  private final List<String> prompts = run.prompts;

  @Test
  void findingsSurviveAnInterruptAnEditedWorkflowAndACommandInBetween() throws IOException {
    run.start(
        """
        judge: {agent: reviewer, prompt: p, on_accept: _complete, on_reject: ../prepare}
        ../prepare: {run: ["true"], next: mend}
        mend: {agent: worker, prompt: p, next: judge}
        """);
    assertThat(run.play(REJECT, INTERRUPT).state()).isEqualTo("running");
    scratch.write(".pi/baton/workflows/w.yaml", "broken: [");
    run.checks = "a.js:1:1 error unused";
    assertThat(run.play("mended", ACCEPT).state()).isEqualTo("completed");
    assertThat(prompts.get(2)).isEqualTo(prompts.get(1)).contains("- no tests", "The brief");
    assertThat(prompts.get(3))
        .contains("mended", run.checks, "- reviewer at judge, iteration 0: no tests")
        .doesNotContain("Findings to resolve");
    assertThat(scratch.sh("git status --porcelain -uall"))
        .isEqualTo("?? .pi/baton/workflows/w.yaml\n");
  }

  @Test
  void theCapFailsARunAndARetryGivesItAfresh() throws IOException {
    run.start(JUDGE);
    assertThat(run.play(REJECT, REJECT).failureReason()).isEqualTo("Iteration cap (2) reached");
    run.reopen();
    assertThat(run.play(REJECT, "unsure", ACCEPT).state()).isEqualTo("completed");
    assertThat(prompts.get(4)).contains("could not be used", "> unsure");
  }

  @Test
  void aTimeoutEndsTheStepsProcessesAndFailsTheRun() throws IOException {
    run.start(
        "test: {run: [sh, -c, '(sleep 60 & echo $! >pid); echo in test_a; sleep 60'],"
            + " timeout_seconds: 1, on_accept: _complete, on_reject: test}");
    assertThat(run.play().failureReason()).contains("timed out after 1 s", "in test_a");
    Scratch.await(() -> !Scratch.isRunning(Long.parseLong(scratch.read("pid").strip())));
  }

  @Test
  void aFailedCommandWithoutARejectEdgeCannotCompleteTheRun() throws IOException {
    run.start("build: {run: [sh, -c, 'echo no compiler >&2; exit 3'], next: _complete}");
    assertThat(run.play().failureReason()).contains("exited with 3", "no compiler");
  }

  @Test
  void aRunOfPiBatonResumesWithItsFindingsAndADamagedOneIsPassedOver() throws IOException {
    scratch.write("old.txt", "");
    scratch.commit();
    scratch.write("a.txt", "the work so far\n");
    scratch.write(".pi/baton/active-run.json", "{\"runId\": \"old\"}");
    scratch.write(
        ".pi/baton/runs/old/run.json",
        """
        {"id": "old", "state": "running", "workflowId": "default-review-loop", "workflowSource": "builtin", "taskBrief": "b",
         "entryStep": "implement", "currentStep": "fix", "lastStep": "review", "iteration": 1, "iterationCap": 5, "extra": true}
        """);
    scratch.write(
        ".pi/baton/runs/old/steps/review-0.json",
        "{\"stepName\": \"review\", \"envelope\": {\"summary\": \"s\", \"findings\": [\"old"
            + " finding\"]}}");
    scratch.write(".pi/baton/runs/torn/run.json", "{\"id\":");
    assertThat(run.play("fixed", ACCEPT).toJson()).contains("\"completed\"", "\"extra\"");
    assertThat(prompts.get(0)).contains("- old finding");
    assertThat(prompts.get(1))
        .contains("+the work so far", "some may be older than the run")
        .doesNotContain("old.txt");
    assertThat(run.store.history()).hasSize(1);
    assertThat(run.notices).singleElement().asString().contains("torn");
  }

  @Test
  void aRetryReadsTheWorkflowAgainUnlessItLacksTheStep() throws IOException {
    run.start(JUDGE);
    run.play("!down");
    run.define("iteration_cap: 0", JUDGE);
    assertThatThrownBy(run::reopen).hasMessageContaining("w.yaml:1: iteration_cap");
    run.define("iteration_cap: 9", "other: {run: [x], next: _complete}");
    run.reopen();
    assertThat(run.notices).singleElement().asString().contains("keeps its own copy");
    assertThat(run.play("!down").iterationCap()).isEqualTo(2);
    run.define("iteration_cap: 7", JUDGE.replace("prompt: p", "prompt: Look again."));
    run.reopen();
    assertThat(run.play(ACCEPT).iterationCap()).isEqualTo(7);
    assertThat(prompts.get(2)).contains("Look again.");
  }

  @Test
  void aBudgetCountsStoppedAttemptsAndOutlastsARetry() throws IOException {
    run.start("iteration_cap: 5\nmax_tokens: 20", JUDGE);
    run.play(INTERRUPT);
    assertThat(run.play("unsure").failureReason()).contains("max_tokens (20)", "has used 20");
    run.reopen();
    assertThat(run.play().failureReason()).contains("max_tokens (20)");
    run.define("iteration_cap: 5\nmax_tokens: 25", JUDGE);
    run.reopen();
    assertThat(run.play(ACCEPT).state())
        .as("an accept that was paid for counts")
        .isEqualTo("completed");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aStoppedPanelKeepsAVerdictOnlyForTheSameWork(boolean isEdited) throws IOException {
    run.start(PANEL);
    run.play(
        (task, bounds) -> {
          if (task.agent().name().equals("reviewer")) {
            return ACCEPT;
          }
          Scratch.await(() -> !run.finished.isEmpty());
          return INTERRUPT;
        });
    if (isEdited) {
      scratch.write("a.txt", "unreviewed");
    }
    assertThat(run.play((task, bounds) -> ACCEPT).state()).isEqualTo("completed");
    assertThat(prompts).hasSize(isEdited ? 4 : 3);
  }

  @Test
  void aReviewerThatIsAskedAfreshIsRemindedOfItsOwnFindingsEvenOutsideGit() throws IOException {
    scratch.sh("rm -rf .git");
    run.changedFiles = List.of(scratch.write("a.txt", "reviewed").toString());
    run.start("build: {run: ['true'], next: judge}\n" + PANEL);
    run.play(
        (task, bounds) -> {
          if (task.agent().name().equals("reviewer")) {
            return REJECT;
          }
          Scratch.await(() -> run.finished.size() == 2);
          return INTERRUPT;
        });
    scratch.write("a.txt", "not reviewed");
    run.play((task, bounds) -> ACCEPT);
    assertThat(prompts).hasSize(4).filteredOn(prompt -> prompt.contains("- no tests")).hasSize(1);
  }

  @Test
  void aStepThatCleansTheRunsFolderAwayCostsNeitherFindingsNorTheDiff() throws IOException {
    scratch.write("a.txt", "old\n");
    scratch.commit();
    run.start(
        JUDGE.replace("on_reject: judge", "on_reject: clean")
            + "\nclean: {run: [sh, -c, 'git clean -qfdx; echo new >a.txt'], next: judge}");
    assertThat(run.play(REJECT, ACCEPT).state()).isEqualTo("completed");
    assertThat(run.notices).singleElement().asString().contains("-e .pi");
    assertThat(prompts.get(1))
        .contains("iteration 0: no tests", "-old\n+new")
        .doesNotContain("added:");
    assertThat(run.store.history().get(0).folder().attempts().usage().tokens()).isEqualTo(20);
  }

  @Test
  void aSlipInMaxTokensIsNamedAndTheRunGoesOn() throws IOException {
    run.start("iteration_cap: 1\nmaxTokens: 5", JUDGE);
    assertThat(run.play(ACCEPT).state()).isEqualTo("completed");
    assertThat(run.notices).singleElement().asString().contains(":2: ", "did you mean max_tokens?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"fix\"", "null"})
  void anEarlierProgramsFailedRunIsRetriedWithItsWorkAndFindings(String lastStep)
      throws IOException {
    scratch.sh("git commit -q --allow-empty -m start; echo 'half done' >a.txt");
    scratch.write(
        ".pi/baton/runs/old/run.json",
        """
        {"id": "old", "state": "failed", "workflowId": "default-review-loop", "currentStep": "fix", "lastStep": %s}
        """
            .formatted(lastStep));
    scratch.write(
        ".pi/baton/runs/old/steps/review-0.json",
        "{\"stepName\": \"review\", \"envelope\": {\"judgment\": \"reject\", \"findings\": [\"old"
            + " finding\"]}}");
    run.reopen();
    run.play("fixed", ACCEPT);
    assertThat(prompts.get(0).contains("- old finding")).isEqualTo(!lastStep.equals("null"));
    assertThat(prompts.get(1)).contains("+half done");
  }

  @Test
  void aReviewerThatFailsStopsItsPanel() throws IOException {
    run.start(PANEL);
    Run failed =
        run.play(
            (task, bounds) -> {
              if (task.agent().name().equals("worker")) {
                return "!quota";
              }
              Scratch.await(bounds.stop()::getAsBoolean);
              return "!stopped";
            });
    assertThat(failed.failureReason()).isEqualTo("Step \"judge\" (worker) failed: !quota");
    assertThat(run.finished)
        .map(StepRecord::outcome)
        .containsExactly(Outcome.FAILED, Outcome.STOPPED);
  }

  @Test
  void aDiffCannotCloseItsFence() throws IOException {
    run.start("write: {run: [sh, -c, 'echo \"$0\" >a.md', '````'], next: judge}\n" + JUDGE);
    run.play(ACCEPT);
    assertThat(prompts.get(0)).contains("- added: a.md", "\n`````diff\n", "+````\n`````\n");
  }

  @Test
  void outsideGitBothThePersonAndTheReviewerHearThatThereIsNoDiff() throws IOException {
    scratch.sh("rm -rf .git");
    run.start(JUDGE);
    run.play(ACCEPT);
    assertThat(run.notices)
        .containsExactly("Reviewers get no diff: the project is not in a git work tree");
    assertThat(prompts.get(0)).contains("There is none");
  }
}
