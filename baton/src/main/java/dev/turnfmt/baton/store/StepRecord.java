package dev.turnfmt.baton.store;

import dev.turnfmt.baton.store.Attempt.Actor;
import dev.turnfmt.baton.store.Attempt.Visit;
import java.time.Instant;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * What is known of an attempt, as in a file of {@code steps}.
 *
 * @param finishedAt while it runs, when it was last heard of
 * @param outputPath empty unless it came to an end
 */
public record StepRecord(
    Attempt attempt,
    Instant finishedAt,
    int exitCode,
    Envelope envelope,
    String outputPath,
    Usage usage) {

  /** Returns the record of an attempt that is running, or was stopped. */
  public static StepRecord unfinished(Attempt attempt, Outcome outcome, Instant now, Usage usage) {
    return new StepRecord(attempt, now, -1, Envelope.of(outcome, ""), "", usage);
  }

  /** Reads ours, 0.1.0's and pi-baton's, which have no outcome, visit, runner or usage. */
  static StepRecord read(String name, JsonNode json) {
    JsonNode said = json.path("envelope");
    int exitCode = json.path("exitCode").asInt(0);
    // Only 0.1.0's wording tells of a runner that failed and exited with 0.
    boolean hasFailed =
        exitCode != 0 || said.path("summary").asString("").matches("(?s)Step \".*\" failed: .*");
    Outcome outcome =
        Outcome.of(json.path("outcome").asString(said.path("judgment").asString("")))
            .orElse(hasFailed ? Outcome.FAILED : Outcome.DONE);
    Instant startedAt = StoredJson.instant(json, "startedAt").orElse(Instant.EPOCH);
    Optional<String> agent = json.path("agent").stringValueOpt();
    return new StepRecord(
        new Attempt(
            name,
            new Visit(
                json.path("stepName").asString(""),
                json.path("iteration").asInt(0),
                StoredJson.instant(json, "stepBegunAt").orElse(startedAt),
                json.path("question").asString("")),
            new Actor(
                agent.orElse(json.path("command").asString("")),
                agent.isPresent(),
                json.path("runner").stringValueOpt(),
                json.path("model").stringValueOpt()),
            startedAt),
        StoredJson.instant(json, "finishedAt").orElse(startedAt),
        exitCode,
        new Envelope(
            outcome,
            said.path("summary").asString(""),
            StoredJson.texts(said.path("findings")),
            said.path("acceptanceNote").asString("")),
        said.path("rawOutputPath").asString(""),
        Usage.read(json.path("usage")));
  }

  public Outcome outcome() {
    return envelope.outcome();
  }

  public String step() {
    return attempt.visit().step();
  }

  public ObjectNode toJson() {
    Actor actor = attempt.actor();
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("stepName", step())
            .put("iteration", attempt.visit().iteration())
            .put("agent", actor.isAgent() ? actor.name() : null)
            .put("command", actor.isAgent() ? null : actor.name())
            .put("runner", actor.runner().orElse(null))
            .put("model", actor.model().orElse(null))
            .put("stepBegunAt", attempt.visit().begunAt().toString())
            .put("question", attempt.visit().question())
            .put("startedAt", attempt.startedAt().toString())
            .put("finishedAt", finishedAt.toString())
            .put("exitCode", exitCode)
            .put("outcome", outcome().word())
            .set("usage", usage.toJson());
    ObjectNode said =
        json.putObject("envelope")
            .put("summary", envelope.summary())
            .put("rawOutputPath", outputPath);
    if (outcome() == Outcome.REJECT) {
      envelope.findings().forEach(said.put("judgment", "reject").putArray("findings")::add);
    } else if (outcome() == Outcome.ACCEPT) {
      said.put("judgment", "accept").put("acceptanceNote", envelope.acceptanceNote());
    }
    return json;
  }
}
