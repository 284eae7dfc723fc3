package dev.turnfmt.baton.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.baton.definition.Agents;
import dev.turnfmt.baton.definition.Workflows;
import dev.turnfmt.baton.runner.HeadlessRunner;
import dev.turnfmt.baton.runner.StepProcess;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.RunStore;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Agents are scripted here; commands are real. */
class LoopIT {
  private static final String ACCEPT = "{\"judgment\": \"accept\", \"acceptanceNote\": \"ok\"}";
  private static final String REJECT = "{\"judgment\": \"reject\", \"findings\": [\"no tests\"]}";
  private static final String INTERRUPT = "INTERRUPT";

  @RegisterExtension final Scratch scratch = new Scratch();
  private final List<String> warnings = new ArrayList<>();
  private final RunStore store = new RunStore(scratch.root, Clock.systemUTC(), warnings::add);
  private final Workflows workflows = new Workflows(scratch.root);
  private final List<String> prompts = new ArrayList<>();
  private String checks = "";

  private void start(String steps) throws IOException {
    scratch.write(".pi/baton/workflows/w.yaml", "iteration_cap: 2\nsteps:\n" + steps.indent(2));
    store.start(workflows.find("w"), workflows.find("w").parse(), "The brief");
  }

  private Run play(String... replies) throws IOException {
    Iterator<String> script = List.of(replies).iterator();
    AtomicBoolean interrupted = new AtomicBoolean();
    try (RunStore.Claim claim = store.claim()) {
      StepRunner real =
          new HeadlessRunner(scratch.root, scratch.env, new StepProcess(claim.folder().scratch()));
      StepRunner runner =
          new StepRunner() {
            @Override
            public Reply ask(AgentTask task, Optional<Duration> timeout, BooleanSupplier stop) {
              prompts.add(task.prompt());
              String reply = script.next();
              interrupted.set(reply.equals(INTERRUPT));
              return new Reply(0, reply, Optional.empty());
            }

            @Override
            public Reply execute(
                List<String> command, Optional<Duration> timeout, BooleanSupplier stop)
                throws IOException {
              return real.execute(command, timeout, stop);
            }
          };
      Progress silent =
          new Progress() {
            @Override
            public void started(Attempt attempt) {}

            @Override
            public void finished(Attempt attempt, String outcome, List<String> findings) {}
          };
      Loop.Ports ports =
          new Loop.Ports(
              runner,
              begunAt -> () -> new AfterStep.Result(List.of(), checks, ""),
              silent,
              interrupted::get);
      return new Loop(
              claim.folder().workflow(claim.run(), workflows).parse(),
              new Agents(scratch.root, scratch.home),
              claim.folder(),
              new Loop.Defaults(scratch.root, "pi", Optional.empty()),
              ports)
          .run(claim.run());
    }
  }

  @Test
  void findingsSurviveAnInterruptAnEditedWorkflowAndACommandInBetween() throws IOException {
    start(
        """
        judge: {agent: reviewer, prompt: p, on_accept: _complete, on_reject: ../prepare}
        ../prepare: {run: ["true"], next: mend}
        mend: {agent: worker, prompt: p, next: judge}
        """);
    assertThat(play(REJECT, INTERRUPT).state()).isEqualTo("running");
    scratch.write(".pi/baton/workflows/w.yaml", "broken: [");
    checks = "a.js:1:1 error unused";
    assertThat(play("mended", ACCEPT).state()).isEqualTo("completed");
    assertThat(prompts.get(2)).isEqualTo(prompts.get(1)).contains("- no tests", "The brief");
    assertThat(prompts.get(3)).contains("mended", checks).doesNotContain("no tests");
    assertThat(scratch.sh("git status --porcelain -uall"))
        .isEqualTo("?? .pi/baton/workflows/w.yaml\n");
  }

  @Test
  void theCapFailsARunAndARetryGivesItAfresh() throws IOException {
    start("judge: {agent: reviewer, prompt: p, on_accept: _complete, on_reject: judge}");
    assertThat(play(REJECT, REJECT).failureReason()).isEqualTo("Iteration cap (2) reached");
    store.reopen();
    assertThat(play(REJECT, "unsure", ACCEPT).state()).isEqualTo("completed");
    assertThat(prompts.get(4)).contains("could not be used", "> unsure");
  }

  @Test
  void aTimeoutEndsTheStepsProcessesAndFailsTheRun() throws IOException {
    start(
        "test: {run: [sh, -c, '(sleep 60 & echo $! >pid); sleep 60'], timeout_seconds: 1,"
            + " on_accept: _complete, on_reject: test}");
    assertThat(play().failureReason()).contains("timed out after 1 s");
    Scratch.await(() -> !Scratch.isRunning(Long.parseLong(scratch.read("pid").strip())));
  }

  @Test
  void aFailedCommandWithoutARejectEdgeCannotCompleteTheRun() throws IOException {
    start("build: {run: [sh, -c, 'echo no compiler >&2; exit 3'], next: _complete}");
    assertThat(play().failureReason()).contains("exited with 3", "no compiler");
  }

  @Test
  void aRunOfPiBatonResumesWithItsFindingsAndADamagedOneIsPassedOver() throws IOException {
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
    assertThat(play("fixed", ACCEPT).toJson()).contains("\"completed\"", "\"extra\"");
    assertThat(prompts.get(0)).contains("- old finding");
    assertThat(store.history()).hasSize(1);
    assertThat(warnings).singleElement().asString().contains("torn");
  }
}
