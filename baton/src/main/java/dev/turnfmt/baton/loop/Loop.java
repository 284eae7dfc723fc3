package dev.turnfmt.baton.loop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.turnfmt.baton.changes.Changes;
import dev.turnfmt.baton.changes.Changes.Diff;
import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.definition.Workflow.Step;
import dev.turnfmt.baton.store.Attempt.Visit;
import dev.turnfmt.baton.store.Handoff;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.RunFolder;
import dev.turnfmt.baton.store.RunStore;
import dev.turnfmt.baton.store.StepRecord;
import dev.turnfmt.baton.store.Usage;
import dev.turnfmt.platform.FileTree;
import java.io.File;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Takes a run from step to step: {@link Transitions} decides, and an {@link Executor} does the
 * work. Each transition is one write of {@code run.json}, so after a kill the run stands before a
 * step or after it, with that step's handoff.
 */
public final class Loop {
  private final Workflow workflow;
  private final Casting casting;
  private final Changes changes;
  private final RunFolder folder;
  private final Ports ports;

  public Loop(Workflow workflow, Casting casting, Changes changes, Ports ports) {
    this.workflow = workflow;
    this.casting = casting;
    this.changes = changes;
    this.folder = changes.folder();
    this.ports = ports;
  }

  /** Runs to the end, or until interrupted, and returns the run as it then stands. */
  public Run run(Run start) throws IOException {
    workflow.warnings().forEach(ports.progress()::notice);
    Run run = withBase(start);
    while (!run.isFinished() && !ports.interrupted().getAsBoolean()) {
      run = folder.save(next(run));
    }
    return run;
  }

  private Run next(Run before) throws IOException {
    List<StepRecord> earlier = folder.attempts().all();
    long spent = Usage.sum(earlier.stream().map(StepRecord::usage)).tokens();
    Optional<String> obstacle =
        folder.isCancelled()
            ? Optional.of(RunStore.CANCELLED)
            : Transitions.obstacle(workflow, before, spent);
    if (obstacle.isPresent()) {
      return before.failed(obstacle.get());
    }
    Step step = requireNonNull(workflow.steps().get(before.step()));
    Run run = folder.save(before.begun(folder.clock().instant()));
    Instant begunAt = run.stepBegunAt().orElseThrow();
    ports.progress().reached(workflow, run, earlier);

    Handoff handoff = folder.handoff(run);
    Optional<Diff> diff = step.isReview() ? look(run) : Optional.empty();
    Prompts prompts = new Prompts(run, step, handoff, changes.project());
    String prompt = step.isReview() ? prompts.forReview(diff, earlier) : prompts.forWork();
    String question =
        step.isReview()
            ? digest(prompt + diff.map(Diff::tree).orElseGet(() -> stamps(handoff)))
            : "";
    Visit visit = new Visit(step.name(), run.iteration(), begunAt, question);

    Supplier<AfterStep.Result> afterwards = ports.afterStep().watch(begunAt);
    List<StepRecord> results =
        new Executor(workflow, visit, folder, ports, spent).execute(casting, prompt, earlier);
    if (folder.isWiped()) {
      run = restored(run, earlier);
    }
    if (ports.shouldStop(folder)) {
      return run;
    }
    AfterStep.Result files = afterwards.get();
    look(run); // For `inspect`.
    return Transitions.after(run, step, handoff, results, files);
  }

  /** Writes again what this process still knows, so that findings and tokens go on counting. */
  private Run restored(Run run, List<StepRecord> earlier) throws IOException {
    ports
        .progress()
        .notice(
            "The step \""
                + run.step()
                + "\" deleted the run's folder, so its transcripts are lost and it cannot be"
                + " resumed. If it runs `git clean -x`, add `-e .pi`.");
    for (StepRecord record : earlier) {
      folder.attempts().save(record);
    }
    return folder.save(withBase(run.withoutBase()));
  }

  private Run withBase(Run run) {
    if (run.base().isPresent() || run.isFinished()) {
      return run;
    }
    try {
      return run.based(changes.begin(run));
    } catch (IOException e) {
      tellOfNoDiff(e);
      return run;
    }
  }

  private Optional<Diff> look(Run run) {
    try {
      return run.base().isPresent()
          ? Optional.of(changes.look(run.base().get()))
          : Optional.empty();
    } catch (IOException e) {
      tellOfNoDiff(e);
      return Optional.empty();
    }
  }

  private void tellOfNoDiff(IOException cause) {
    if (!ports.awaitStop(folder) && workflow.steps().values().stream().anyMatch(Step::isReview)) {
      ports.progress().notice("Reviewers get no diff: " + FileTree.describe(cause));
    }
  }

  /** Without git, tells whether the run's files are as a reviewer saw them. */
  private static String stamps(Handoff handoff) {
    return handoff.changedFiles().stream()
        .map(File::new)
        .map(file -> file.length() + " " + file.lastModified())
        .collect(joining(","));
  }

  private static String digest(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
  }
}
