package dev.turnfmt.baton.store;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * One attempt at a step. A command has no agent or model, and only a step that judges has a
 * judgment.
 */
public record StepRecord(
    String stepName,
    int iteration,
    Optional<String> agent,
    Optional<String> model,
    Instant startedAt,
    Instant finishedAt,
    int exitCode,
    Envelope envelope) {

  /** What a step's output says. */
  public record Envelope(
      String summary, Optional<Judgment> judgment, List<String> findings, String acceptanceNote) {
    public static Envelope of(String summary) {
      return new Envelope(summary, Optional.empty(), List.of(), "");
    }

    public boolean rejects() {
      return judgment.equals(Optional.of(Judgment.REJECT));
    }
  }

  public enum Judgment {
    ACCEPT,
    REJECT;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  JsonNode toJson(Path output) {
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("stepName", stepName)
            .put("iteration", iteration)
            .put("agent", agent.orElse(null))
            .put("model", model.orElse(null))
            .put("startedAt", startedAt.toString())
            .put("finishedAt", finishedAt.toString())
            .put("exitCode", exitCode);
    ObjectNode said =
        json.putObject("envelope")
            .put("summary", envelope.summary())
            .put("rawOutputPath", output.toString());
    envelope
        .judgment()
        .ifPresent(
            judgment -> {
              said.put("judgment", judgment.word());
              if (envelope.rejects()) {
                envelope.findings().forEach(said.putArray("findings")::add);
              } else {
                said.put("acceptanceNote", envelope.acceptanceNote());
              }
            });
    return json;
  }
}
