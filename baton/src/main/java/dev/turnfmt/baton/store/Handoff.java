package dev.turnfmt.baton.store;

import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What one step leaves for the next.
 *
 * @param findings those of a reject, until an agent has had them
 * @param checks what formatters and linters said of the step's files
 * @param openErrors the errors of the whole run that still stand
 */
public record Handoff(
    String summary,
    String outputPath,
    List<String> findings,
    List<String> changedFiles,
    String checks,
    String openErrors) {
  public static final Handoff NONE = new Handoff("", "", List.of(), List.of(), "", "");

  static Handoff read(JsonNode json) {
    return new Handoff(
        json.path("summary").asString(""),
        json.path("rawOutputPath").asString(""),
        StoredJson.texts(json.path("findings")),
        StoredJson.texts(json.path("changedFiles")),
        json.path("checks").asString(""),
        json.path("openErrors").asString(""));
  }

  void writeTo(ObjectNode json) {
    json.put("summary", summary).put("rawOutputPath", outputPath).put("checks", checks);
    json.put("openErrors", openErrors);
    findings.forEach(json.putArray("findings")::add);
    changedFiles.forEach(json.putArray("changedFiles")::add);
  }
}
