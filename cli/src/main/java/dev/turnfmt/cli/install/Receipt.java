package dev.turnfmt.cli.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.turnfmt.cli.runtime.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What was there but empty in a settings file before installing, as text by place. Uninstalling
 * puts these back, and removes whatever else it leaves empty. Most installs need no receipt.
 */
record Receipt(Path file) {
  private static final int VERSION = 1;

  static Receipt of(Path settings, Invocation invocation) {
    UUID name = UUID.nameUUIDFromBytes(settings.toString().getBytes(UTF_8));
    return new Receipt(invocation.user().state().resolve("installs/" + name + ".json"));
  }

  Map<String, String> read() {
    Map<String, String> empty = new HashMap<>();
    try {
      JsonNode receipt = JsonMapper.shared().readTree(file);
      if (receipt.path("version").asInt(0) == VERSION) {
        receipt.path("empty").forEachEntry((place, text) -> empty.put(place, text.asString()));
      }
      return empty;
    } catch (JacksonException missingOrDamaged) {
      return Map.of();
    }
  }

  void write(Map<String, String> empty) throws IOException {
    if (empty.isEmpty()) {
      Files.deleteIfExists(file);
    } else {
      Files.createDirectories(requireNonNull(file.getParent()));
      Files.writeString(
          file, JsonMapper.shared().writeValueAsString(Map.of("version", VERSION, "empty", empty)));
    }
  }
}
