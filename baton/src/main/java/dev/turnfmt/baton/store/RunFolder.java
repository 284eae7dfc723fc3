package dev.turnfmt.baton.store;

import dev.turnfmt.baton.definition.WorkflowSource;
import dev.turnfmt.baton.definition.Workflows;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The files of one run. Writing {@code run.json} is what makes a step count. */
public record RunFolder(Path path, Clock clock) {
  public Run read() throws IOException {
    return Run.of(StateFiles.read(path.resolve("run.json")));
  }

  public Run save(Run run) throws IOException {
    Run saved = run.updated(clock.instant().truncatedTo(ChronoUnit.MILLIS));
    StateFiles.write(path.resolve("run.json"), saved.toJson() + "\n");
    // The rule in the folder above may be deleted while the run goes on.
    if (!Files.exists(path.resolve(".gitignore"))) {
      StateFiles.write(path.resolve(".gitignore"), "*\n");
    }
    return saved;
  }

  /** Returns the workflow as it was when the run began, so that later edits cannot derail it. */
  public WorkflowSource workflow(Run run, Workflows workflows) throws IOException {
    Path copy = path.resolve("workflow.yaml");
    if (!Files.exists(copy)) {
      keepWorkflow(workflows.find(run.workflowId())); // pi-baton kept no copy.
    }
    return new WorkflowSource(run.workflowId(), copy.toString(), false, Files.readString(copy));
  }

  void keepWorkflow(WorkflowSource source) throws IOException {
    StateFiles.write(path.resolve("workflow.yaml"), source.text());
  }

  /**
   * Returns what the last step left. In pi-baton's runs that stands only in its latest record,
   * which is not that of {@code lastStep} if the run failed there.
   */
  public Handoff handoff(Run run) {
    if (run.handoff().isPresent() || run.lastStep().isEmpty()) {
      return run.handoff().orElse(Handoff.NONE);
    }
    return attempts().all().stream()
        .filter(
            record -> record.attempt().actor().runner().isEmpty() && !record.outcome().isFailure())
        .max(Comparator.comparing(StepRecord::finishedAt))
        .map(
            last ->
                new Handoff(
                    last.envelope().summary(),
                    last.outputPath(),
                    last.envelope().findings(),
                    List.of(),
                    "",
                    ""))
        .orElse(Handoff.NONE);
  }

  /** Says whether something has deleted the run's files, as {@code git clean -x} does. */
  public boolean isWiped() {
    return !Files.exists(path.resolve("run.json"));
  }

  public Attempts attempts() {
    return new Attempts(path);
  }

  /** Returns the folder that holds the run's base and its diff. */
  public Path changes() {
    return path.resolve("changes");
  }

  /** Returns the one folder in which 0.1.0 ran every step. */
  public Path oldScratch() {
    return path.resolve("scratch");
  }

  /** Says whether another process is working on the run. */
  public boolean isHeld() throws IOException {
    return StateFiles.isLocked(path.resolve("lock"));
  }

  public boolean isCancelled() {
    return cancelMarker().toFile().exists();
  }

  Path cancelMarker() {
    return path.resolve("cancel");
  }

  Optional<FileChannel> lock(Duration patience) throws IOException {
    return StateFiles.lock(path.resolve("lock"), patience);
  }
}
