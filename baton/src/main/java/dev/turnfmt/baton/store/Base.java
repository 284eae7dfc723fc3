package dev.turnfmt.baton.store;

import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a run's work is compared with.
 *
 * @param id that of a git tree or commit
 * @param description tells a reviewer what it is, as in "the changes since …"
 */
public record Base(String id, String description) {
  static Optional<Base> read(JsonNode json) {
    return json.path("id")
        .stringValueOpt()
        .filter(id -> id.matches("\\p{XDigit}+"))
        .map(id -> new Base(id, json.path("description").asString("")));
  }

  void writeTo(ObjectNode json) {
    json.put("id", id).put("description", description);
  }
}
