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
import java.util.Locale;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** The files of one run. Writing {@code run.json} is what makes a step count. */
public record RunFolder(Path path, Clock clock) {
  private static final int MAX_SLUG = 40;

  public Run read() throws IOException {
    return Run.of(StateFiles.read(path.resolve("run.json")));
  }

  public Run save(Run run) throws IOException {
    Run saved = run.updated(clock.instant().truncatedTo(ChronoUnit.MILLIS));
    StateFiles.write(path.resolve("run.json"), saved.toJson() + "\n");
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

  /** Returns what the last step left; in pi-baton's runs that stands only in its record. */
  public Handoff handoff(Run run) throws IOException {
    if (run.handoff().isPresent() || run.lastStep().isEmpty()) {
      return run.handoff().orElse(Handoff.NONE);
    }
    JsonNode latest = MissingNode.getInstance();
    for (Path file : StateFiles.list(path.resolve("steps"))) {
      JsonNode record = StateFiles.read(file);
      if (record.path("stepName").asString("").equals(run.lastStep())
          && record
                  .path("finishedAt")
                  .asString("")
                  .compareTo(latest.path("finishedAt").asString(""))
              >= 0) {
        latest = record;
      }
    }
    return Handoff.read(latest.path("envelope"));
  }

  /** Stores an attempt, and returns the file that holds its output. */
  public Path record(StepRecord record, String output) throws IOException {
    String slug = record.stepName().replaceAll("[^A-Za-z0-9_]+", "-");
    String name =
        String.format(
            Locale.ROOT,
            "%03d-%s",
            StateFiles.list(path.resolve("steps")).size() + 1,
            slug.substring(0, Math.min(MAX_SLUG, slug.length())));
    Path outputFile = path.resolve("outputs").resolve(name + ".md");
    StateFiles.write(outputFile, output);
    StateFiles.write(
        path.resolve("steps").resolve(name + ".json"),
        record.toJson(outputFile).toPrettyString() + "\n");
    return outputFile;
  }

  /** Returns the folder for the streams and the process id of a running step. */
  public Path scratch() {
    return path.resolve("scratch");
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
