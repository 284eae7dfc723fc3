package dev.turnfmt.baton.store;

import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Reads fields that another program, or an earlier release, may have left out. */
final class StoredJson {
  private StoredJson() {}

  static List<String> texts(JsonNode array) {
    return array.valueStream().map(item -> item.asString(item.toString())).toList();
  }

  static Optional<Instant> instant(JsonNode json, String field) {
    try {
      return Optional.of(Instant.parse(json.path(field).asString("")));
    } catch (DateTimeParseException absent) {
      return Optional.empty();
    }
  }
}
