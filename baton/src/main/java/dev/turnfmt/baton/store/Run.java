package dev.turnfmt.baton.store;

import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.definition.WorkflowSource;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * The state of a run, as in its {@code run.json}. It is immutable, and keeps fields that it does
 * not know.
 */
public final class Run {
  private static final int VERSION = 1;
  private static final Set<String> STATES = Set.of("idle", "running", "completed", "failed");

  private final ObjectNode json;

  private Run(ObjectNode json) {
    this.json = json;
  }

  /** Returns an idle run. */
  public static Run create(
      String id,
      WorkflowSource source,
      Workflow workflow,
      String brief,
      Path directory,
      Instant now) {
    return new Run(
        JsonNodeFactory.instance
            .objectNode()
            .put("version", VERSION)
            .put("id", id)
            .put("state", "idle")
            .put("workflowId", source.id())
            .put("workflowName", workflow.name())
            .put("workflowPath", source.path())
            .put("workflowSource", source.builtIn() ? "builtin" : "user")
            .put("taskBrief", brief)
            .put("targetDirectory", directory.toString())
            .put("entryStep", workflow.entry().name())
            .put("currentStep", workflow.entry().name())
            .putNull("lastStep")
            .put("iteration", 0)
            .put("iterationCap", workflow.iterationCap())
            .put("createdAt", now.toString())
            .put("updatedAt", now.toString())
            .putNull("failureReason"));
  }

  /** Takes a stored run; one without a version is pi-baton's. */
  static Run of(JsonNode stored) throws IOException {
    if (stored.path("version").asInt(VERSION) > VERSION) {
      throw new IOException("it was written by a newer turnfmt");
    }
    if (!(stored instanceof ObjectNode json)
        || !json.path("id").isString()
        || !STATES.contains(json.path("state").asString(""))) {
      throw new IOException("it has no id or state");
    }
    return new Run(json);
  }

  public String id() {
    return text("id");
  }

  public String state() {
    return text("state");
  }

  public boolean isFinished() {
    return state().equals("completed") || hasFailed();
  }

  public boolean hasFailed() {
    return state().equals("failed");
  }

  public String workflowId() {
    return text("workflowId");
  }

  public String workflowName() {
    return text("workflowName");
  }

  public String brief() {
    return text("taskBrief");
  }

  /** Returns the step that runs next, or at which the run ended. */
  public String step() {
    return Stream.of("currentStep", "lastStep")
        .map(this::text)
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElse(text("entryStep"));
  }

  public int iteration() {
    return json.path("iteration").asInt(0);
  }

  public int iterationCap() {
    return json.path("iterationCap").asInt(1);
  }

  public String failureReason() {
    return text("failureReason");
  }

  /** Says whether no step has ever been begun. */
  public boolean isUntouched() {
    return state().equals("idle") && lastStep().isEmpty() && !json.has("retries");
  }

  public Optional<Base> base() {
    return Base.read(json.path("base"));
  }

  /** Returns what the person has added for the next agent, or the empty text. */
  public String note() {
    return text("note");
  }

  public Instant createdAt() {
    return StoredJson.instant(json, "createdAt").orElse(Instant.EPOCH);
  }

  public Instant updatedAt() {
    return StoredJson.instant(json, "updatedAt").orElse(Instant.EPOCH);
  }

  /** Returns when the current step was first begun, if it was. */
  public Optional<Instant> stepBegunAt() {
    return StoredJson.instant(json, "stepBegunAt");
  }

  Optional<Handoff> handoff() {
    return json.optional("handoff").map(Handoff::read);
  }

  String lastStep() {
    return text("lastStep");
  }

  public Run based(Base base) {
    return with(next -> base.writeTo(next.putObject("base")));
  }

  public Run withoutBase() {
    return with(next -> next.remove("base"));
  }

  /** Adds to the note that no agent has had yet. */
  public Run noted(String note) {
    return with(next -> next.put("note", (note() + "\n\n" + note).strip()));
  }

  public Run withoutNote() {
    return with(next -> next.remove("note"));
  }

  /** Returns this run under a workflow that was read again. */
  Run following(WorkflowSource source, Workflow workflow) {
    return with(
        next ->
            next.put("workflowName", workflow.name())
                .put("workflowPath", source.path())
                .put("workflowSource", source.builtIn() ? "builtin" : "user")
                .put("iterationCap", workflow.iterationCap()));
  }

  /** Returns this run at work on its current step. */
  public Run begun(Instant now) {
    return with(
        next ->
            next.put("state", "running").put("stepBegunAt", stepBegunAt().orElse(now).toString()));
  }

  /** Returns this run after its current step, at a target that may end it. */
  public Run advanced(String target, boolean rejected, Handoff handoff) {
    boolean complete = target.equals(Workflow.COMPLETE);
    return with(
        next -> {
          next.put("state", complete ? "completed" : "running")
              .put("lastStep", step())
              .put("currentStep", complete ? null : target)
              .put("iteration", iteration() + (rejected ? 1 : 0))
              .remove("stepBegunAt");
          handoff.writeTo(next.putObject("handoff"));
        });
  }

  public Run failed(String reason) {
    return with(next -> next.put("state", "failed").put("failureReason", reason));
  }

  /** Returns this failed run at its step again, with the whole cap before it. */
  Run reopened() {
    return with(
        next ->
            next.put("state", "idle")
                .put("currentStep", step())
                .put("iteration", 0)
                .put("retries", json.path("retries").asInt(0) + 1)
                .putNull("failureReason")
                .remove("stepBegunAt"));
  }

  Run updated(Instant now) {
    return with(next -> next.put("version", VERSION).put("updatedAt", now.toString()));
  }

  /** Returns the content of {@code run.json}. */
  public String toJson() {
    return json.toPrettyString();
  }

  private Run with(Consumer<ObjectNode> change) {
    ObjectNode next = json.deepCopy();
    change.accept(next);
    return new Run(next);
  }

  private String text(String field) {
    return json.path(field).asString("");
  }
}
