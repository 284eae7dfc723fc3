package dev.turnfmt.baton.loop;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.definition.Workflow.Step;
import dev.turnfmt.baton.loop.StepRunner.Activity;
import dev.turnfmt.baton.loop.StepRunner.AgentTask;
import dev.turnfmt.baton.loop.StepRunner.Bounds;
import dev.turnfmt.baton.loop.StepRunner.Reply;
import dev.turnfmt.baton.store.Attempt;
import dev.turnfmt.baton.store.Attempt.Actor;
import dev.turnfmt.baton.store.Attempt.Visit;
import dev.turnfmt.baton.store.Attempts;
import dev.turnfmt.baton.store.Envelope;
import dev.turnfmt.baton.store.Outcome;
import dev.turnfmt.baton.store.RunFolder;
import dev.turnfmt.baton.store.StepRecord;
import dev.turnfmt.baton.store.Usage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Makes and records the attempts of one visit to a step. Each reviewer of a panel has a thread;
 * they share the tokens that are spent, and the first to fail stops the others.
 */
final class Executor {
  private final Workflow workflow;
  private final Step step;
  private final Visit visit;
  private final RunFolder folder;
  private final Attempts attempts;
  private final Ports ports;
  private final long spentBefore;
  private final Map<Attempt, Activity> activities = new ConcurrentHashMap<>();
  private volatile boolean hasFailed;

  Executor(Workflow workflow, Visit visit, RunFolder folder, Ports ports, long spentBefore) {
    this.workflow = workflow;
    this.step = requireNonNull(workflow.steps().get(visit.step()));
    this.visit = visit;
    this.folder = folder;
    this.attempts = folder.attempts();
    this.ports = ports;
    this.spentBefore = spentBefore;
  }

  /** Returns the last attempt of each agent, or that of the command. */
  List<StepRecord> execute(Casting casting, String prompt, List<StepRecord> earlier)
      throws IOException {
    if (!(step.work() instanceof Workflow.AgentWork work)) {
      return List.of(runCommand((Workflow.CommandWork) step.work()));
    }
    List<CompletableFuture<StepRecord>> members =
        work.agents().stream()
            .map(
                name -> casting.task(work, name, Prompts.remind(prompt, findingsOf(name, earlier))))
            .map(
                task ->
                    verdictOf(task, earlier)
                        .map(CompletableFuture::completedFuture)
                        .orElseGet(() -> fork(task)))
            .toList();
    CompletableFuture.allOf(members.toArray(CompletableFuture<?>[]::new)).join();
    return members.stream().map(CompletableFuture::join).toList();
  }

  /** Returns what a reviewer said before the run was stopped, if it was asked the very same. */
  private Optional<StepRecord> verdictOf(AgentTask task, List<StepRecord> earlier) {
    return earlier.stream()
        .filter(record -> record.attempt().visit().equals(visit) && record.outcome().isVerdict())
        .filter(record -> record.attempt().actor().name().equals(task.agent().name()))
        .findFirst();
  }

  private List<String> findingsOf(String agent, List<StepRecord> earlier) {
    return earlier.stream()
        .filter(record -> record.attempt().visit().begunAt().equals(visit.begunAt()))
        .filter(record -> record.attempt().actor().name().equals(agent))
        .flatMap(record -> record.envelope().findings().stream())
        .toList();
  }

  private CompletableFuture<StepRecord> fork(AgentTask task) {
    return CompletableFuture.supplyAsync(
            () -> askUntilClear(task), work -> new Thread(work, "baton-agent").start())
        .whenComplete(
            (record, problem) -> {
              if (problem != null || record.outcome().isFailure()) {
                hasFailed = true;
              }
            });
  }

  private StepRecord askUntilClear(AgentTask task) {
    try {
      StepRecord first = ask(task);
      if (first.outcome() != Outcome.NO_VERDICT) {
        return first;
      }
      String reply = Files.readString(Path.of(first.outputPath()));
      String prompt = Prompts.askAgain(task.prompt(), reply, first.envelope().summary());
      return ask(new AgentTask(task.runner(), task.agent(), task.model(), prompt));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private StepRecord ask(AgentTask task) throws IOException {
    Attempt attempt =
        open(new Actor(task.agent().name(), true, Optional.of(task.runner()), task.model()));
    Reply reply =
        shouldStop() || overBudget().isPresent()
            ? Reply.failed("it was not begun", Usage.NONE)
            : ports.runner().ask(task, bounds(attempt), activity -> hear(attempt, activity));
    boolean ranOut = reply.exitCode() < 0 && overBudget().isPresent();
    return close(
        attempt,
        reply,
        ranOut
            ? Envelope.of(Outcome.FAILED, overBudget().orElseThrow())
            : Replies.ofAgent(reply, step.judges()));
  }

  private StepRecord runCommand(Workflow.CommandWork work) throws IOException {
    Attempt attempt = open(Actor.command(work.label()));
    Reply reply = ports.runner().execute(work.command(), bounds(attempt));
    return close(attempt, reply, Replies.ofCommand(work.label(), reply, step.judges()));
  }

  /** One at a time, as each takes the next number. */
  private synchronized Attempt open(Actor actor) throws IOException {
    Attempt attempt = attempts.open(visit, actor, folder.clock().instant());
    ports.progress().started(attempt);
    return attempt;
  }

  /** An agent that is over the budget may still finish the reply that was paid for. */
  private Bounds bounds(Attempt attempt) {
    return new Bounds(
        attempts.folder(attempt),
        step.timeout(),
        () -> shouldStop() || (activityOf(attempt).needsModel() && overBudget().isPresent()));
  }

  private void hear(Attempt attempt, Activity activity) {
    boolean hasSpent = !activity.usage().equals(activityOf(attempt).usage());
    activities.put(attempt, activity);
    ports.progress().working(attempt, activity);
    try {
      if (hasSpent) {
        attempts.save(
            StepRecord.unfinished(
                attempt, Outcome.RUNNING, folder.clock().instant(), activity.usage()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private StepRecord close(Attempt attempt, Reply reply, Envelope envelope) throws IOException {
    activities.put(attempt, new Activity(Optional.empty(), false, reply.usage()));
    boolean endedWell = reply.exitCode() == 0 && reply.failure().isEmpty();
    // A verdict is whole whenever it comes. Work that ends during a stop may have been cut short.
    boolean wasStopped =
        endedWell
            ? (!envelope.outcome().isVerdict() && ports.shouldStop(folder))
            : (hasFailed || ports.awaitStop(folder));
    StepRecord record =
        attempts.close(
            attempt,
            folder.clock().instant(),
            reply.exitCode(),
            wasStopped ? Envelope.STOPPED : envelope,
            reply.output(),
            reply.usage());
    ports.progress().finished(record);
    return record;
  }

  private Activity activityOf(Attempt attempt) {
    return activities.getOrDefault(attempt, Activity.NONE);
  }

  private Optional<String> overBudget() {
    return Transitions.overBudget(
        workflow,
        spentBefore + Usage.sum(activities.values().stream().map(Activity::usage)).tokens());
  }

  private boolean shouldStop() {
    return hasFailed || ports.shouldStop(folder);
  }
}
