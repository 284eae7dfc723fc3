package dev.turnfmt.cli.hook;

import dev.turnfmt.engine.ToolUse;
import java.nio.file.Path;
import java.util.Map;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a host sent to a hook. The three hosts agree on these fields. */
record Payload(JsonNode json, Path fallbackDirectory) {
  String event() {
    return text("hook_event_name");
  }

  String text(String field) {
    return json.path(field).asString("");
  }

  /** Returns where the tool ran, which follows the agent's {@code cd}. */
  Path directory() {
    return fallbackDirectory.resolve(text("cwd"));
  }

  static Map<String, Object> plain(JsonNode input) {
    return input.isObject()
        ? JsonMapper.shared().convertValue(input, new TypeReference<>() {})
        : Map.of();
  }

  static ToolUse edit(String id, String path) {
    return ToolUse.of(id, "edit", Map.of("path", path));
  }

  static ToolUse shell(String id, String command, Path directory) {
    return ToolUse.of(id, "bash", Map.of("command", command)).withDirectory(directory);
  }
}
