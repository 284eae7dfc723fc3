package dev.turnfmt.commands.builds;

import java.util.Map;
import java.util.Optional;

/** A string or a table of a version catalog. Any other value counts as an empty table. */
record Toml(Optional<String> string, Map<String, Toml> members) {
  static final Toml NOTHING = new Toml(Optional.empty(), Map.of());

  boolean has(String key) {
    return members.containsKey(key);
  }

  Toml get(String key) {
    return members.getOrDefault(key, NOTHING);
  }

  String string(String key) {
    return get(key).string().orElse("");
  }
}
