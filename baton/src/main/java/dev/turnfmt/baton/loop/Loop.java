package dev.turnfmt.baton.loop;

import dev.turnfmt.baton.definition.Agent;
import dev.turnfmt.baton.definition.Agents;
import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.definition.Workflow.Step;
import dev.turnfmt.baton.loop.StepRunner.Reply;
import dev.turnfmt.baton.store.Handoff;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.RunFolder;
import dev.turnfmt.baton.store.RunStore;
import dev.turnfmt.baton.store.StepRecord;
import dev.turnfmt.baton.store.StepRecord.Envelope;
import dev.turnfmt.baton.store.StepRecord.Judgment;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The state machine of a run. Each transition is one write of {@code run.json}, so after a kill the
 * run stands before a step or after it, with that step's handoff.
 */
public final class Loop {
  /**
   * Ctrl-C reaches a step's process a moment before it reaches this one, and must not count as that
   * step's failure.
   */
  private static final Duration INTERRUPT_GRACE = Duration.ofMillis(300);

  private static final int MAX_LISTED_FILES = 200;

  /** What the person chose for steps that do not choose for themselves. */
  public record Defaults(Path directory, String runner, Optional<String> model) {}

  /** The loop's surroundings. */
  public record Ports(
      StepRunner runner, AfterStep afterStep, Progress progress, BooleanSupplier interrupted) {}

  /** An attempt that has ended; without an envelope, the problem says why. */
  private record Attempted(Reply reply, Optional<Envelope> envelope, String problem, Path output) {}

  private interface Action {
    Reply run() throws IOException;
  }

  private final Workflow workflow;
  private final Agents agents;
  private final RunFolder folder;
  private final Defaults defaults;
  private final Ports ports;

  public Loop(Workflow workflow, Agents agents, RunFolder folder, Defaults defaults, Ports ports) {
    this.workflow = workflow;
    this.agents = agents;
    this.folder = folder;
    this.defaults = defaults;
    this.ports = ports;
  }

  /** Runs to the end, or until interrupted, and returns the run as it then stands. */
  public Run run(Run start) throws IOException {
    Run run = start;
    while (!run.isFinished() && !ports.interrupted().getAsBoolean()) {
      run = folder.save(next(run));
    }
    return run;
  }

  private Run next(Run before) throws IOException {
    Step step = workflow.steps().get(before.step());
    if (folder.isCancelled()) {
      return before.failed(RunStore.CANCELLED);
    }
    if (step == null) {
      return before.failed("The workflow has no step \"" + before.step() + "\"");
    }
    if (step.onReject().isPresent() && before.iteration() >= before.iterationCap()) {
      return before.failed("Iteration cap (" + before.iterationCap() + ") reached");
    }
    Run run = folder.save(before.begun(folder.clock().instant()));
    Handoff handoff = folder.handoff(run);
    Supplier<AfterStep.Result> afterwards =
        ports.afterStep().watch(run.stepBegunAt().orElseThrow());
    Attempted attempt =
        step.work() instanceof Workflow.AgentWork work
            ? askAgent(run, step, work, handoff)
            : runCommand(run, step, (Workflow.CommandWork) step.work());
    if (shouldStop()) {
      return run;
    }
    AfterStep.Result files = afterwards.get();
    if (attempt.envelope().isEmpty()) {
      return run.failed(attempt.problem());
    }
    Envelope envelope = attempt.envelope().get();
    return run.advanced(
        envelope.rejects() ? step.onReject().orElseThrow() : step.onward(),
        envelope.rejects(),
        handOn(handoff, step, envelope, attempt.output(), files));
  }

  private Attempted askAgent(Run run, Step step, Workflow.AgentWork work, Handoff handoff)
      throws IOException {
    Agent agent = agents.find(work.agent()).orElseThrow();
    Optional<String> model = work.model().or(defaults::model).or(agent::model);
    Progress.Attempt attempt =
        new Progress.Attempt(step.name(), agent.name(), model, run.iteration());
    Function<String, Action> asking =
        prompt ->
            () ->
                ports
                    .runner()
                    .ask(
                        new StepRunner.AgentTask(
                            work.runner().orElse(defaults.runner()), agent, model, prompt),
                        step.timeout(),
                        this::shouldStop);
    String prompt = Prompts.forStep(run, step, work.prompt(), handoff, defaults.directory());
    Attempted first = attempt(step, attempt, asking.apply(prompt));
    if (first.envelope().isPresent() || first.reply().failure().isPresent() || shouldStop()) {
      return first;
    }
    Attempted second =
        attempt(
            step,
            attempt,
            asking.apply(Prompts.askAgain(prompt, first.reply().output(), first.problem())));
    return second.reply().failure().isPresent()
        ? second
        : new Attempted(
            second.reply(),
            second.envelope(),
            "ReviewContractError: step \""
                + step.name()
                + "\" gave no verdict twice: "
                + second.problem(),
            second.output());
  }

  private Attempted runCommand(Run run, Step step, Workflow.CommandWork work) throws IOException {
    Progress.Attempt attempt =
        new Progress.Attempt(
            step.name(), String.join(" ", work.command()), Optional.empty(), run.iteration());
    return attempt(
        step,
        attempt,
        () -> ports.runner().execute(work.command(), step.timeout(), this::shouldStop));
  }

  private Attempted attempt(Step step, Progress.Attempt attempt, Action action) throws IOException {
    ports.progress().started(attempt);
    Instant startedAt = folder.clock().instant();
    Reply reply = action.run();
    if (reply.exitCode() != 0 || reply.failure().isPresent()) {
      awaitInterrupt();
    }
    if (shouldStop()) {
      ports.progress().finished(attempt, "stopped", List.of());
      return new Attempted(reply, Optional.empty(), "", folder.path());
    }
    Optional<Envelope> envelope = Optional.empty();
    String problem =
        reply.failure().map(cause -> "Step \"" + step.name() + "\" failed: " + cause).orElse("");
    try {
      envelope = problem.isEmpty() ? Optional.of(read(step, attempt, reply)) : envelope;
    } catch (Replies.NoVerdict e) {
      problem = String.valueOf(e.getMessage());
    }
    Optional<String> agent =
        Optional.of(attempt.actor()).filter(unused -> step.work() instanceof Workflow.AgentWork);
    Path output =
        folder.record(
            new StepRecord(
                step.name(),
                attempt.iteration(),
                agent,
                attempt.model(),
                startedAt,
                folder.clock().instant(),
                reply.exitCode(),
                envelope.orElse(Envelope.of(problem))),
            reply.output());
    String outcome =
        envelope
            .map(said -> said.judgment().map(Judgment::word).orElse("done"))
            .orElse(reply.failure().isEmpty() && agent.isPresent() ? "no verdict" : "failed");
    ports.progress().finished(attempt, outcome, envelope.map(Envelope::findings).orElse(List.of()));
    return new Attempted(reply, envelope, problem, output);
  }

  private static Envelope read(Step step, Progress.Attempt attempt, Reply reply)
      throws Replies.NoVerdict {
    boolean judges = step.onReject().isPresent();
    if (step.work() instanceof Workflow.AgentWork) {
      return judges ? Replies.verdict(reply.output()) : Replies.summary(reply.output());
    }
    String summary = "`" + attempt.actor() + "` exited with " + reply.exitCode() + ".";
    if (reply.exitCode() == 0) {
      return judges
          ? new Envelope(summary, Optional.of(Judgment.ACCEPT), List.of(), summary)
          : Envelope.of(summary);
    }
    String finding = (summary + "\n" + Replies.tail(reply.output())).strip();
    if (!judges) {
      throw new Replies.NoVerdict("Step \"" + step.name() + "\" failed: " + finding);
    }
    return new Envelope(summary, Optional.of(Judgment.REJECT), List.of(finding), "");
  }

  /**
   * A command reads no handoff, so what was meant for the next agent passes through it. So do a
   * linter's findings through a review.
   */
  private static Handoff handOn(
      Handoff earlier, Step step, Envelope envelope, Path output, AfterStep.Result files) {
    boolean command = step.work() instanceof Workflow.CommandWork;
    List<String> changed =
        Stream.concat(earlier.changedFiles().stream(), files.changedFiles().stream())
            .distinct()
            .limit(MAX_LISTED_FILES)
            .toList();
    String checks =
        ((command || step.onReject().isPresent() ? earlier.checks() : "") + "\n\n" + files.checks())
            .strip();
    if (!command) {
      return new Handoff(
          envelope.summary(),
          output.toString(),
          envelope.findings(),
          changed,
          checks,
          files.openErrors());
    }
    boolean ownOutput = envelope.rejects() || earlier.outputPath().isEmpty();
    return new Handoff(
        (earlier.summary() + "\n\n" + envelope.summary()).strip(),
        ownOutput ? output.toString() : earlier.outputPath(),
        Stream.concat(earlier.findings().stream(), envelope.findings().stream())
            .distinct()
            .toList(),
        changed,
        checks,
        files.openErrors());
  }

  private boolean shouldStop() {
    return ports.interrupted().getAsBoolean() || folder.isCancelled();
  }

  private void awaitInterrupt() {
    long deadline = System.nanoTime() + INTERRUPT_GRACE.toNanos();
    while (!shouldStop() && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
    }
  }
}
