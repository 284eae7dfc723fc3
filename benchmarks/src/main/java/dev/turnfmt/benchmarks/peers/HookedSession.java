package dev.turnfmt.benchmarks.peers;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the hooks that {@code turnfmt install claude} registers, as Claude Code does. */
final class HookedSession {
  private final Arena arena;
  private final String id;
  private final JsonNode registered;

  HookedSession(Arena arena) throws IOException, InterruptedException {
    this(arena, "benchmark");
  }

  HookedSession(Arena arena, String id) throws IOException, InterruptedException {
    this.arena = arena;
    this.id = id;
    arena.output("", Distribution.command("install", "claude"));
    arena.output("", Distribution.command("trust"));
    arena.runAtEnd(Distribution.command("daemon", "stop"));
    registered =
        JsonMapper.shared()
            .readTree(arena.project.home.resolve(".claude/settings.json"))
            .path("hooks");
  }

  /** Returns every hook of a turn with one use of a tool on a file. */
  Action turn(String tool, String path) {
    return turnWithResponse(tool, path, "ok");
  }

  Action turnWithResponse(String tool, String path, String response) {
    Map<String, ?> call =
        Map.of(
            "tool_name",
            tool,
            "tool_input",
            Map.of("file_path", arena.project.path(path).toString()),
            "tool_use_id",
            "1",
            "tool_response",
            response);
    return hooks("PreToolUse", tool, call)
        .then(hooks("PostToolUse", tool, call))
        .then(hooks("PostToolBatch", tool, Map.of("tool_calls", List.of(call))));
  }

  private Action hooks(String event, String tool, Map<String, ?> members) {
    Map<String, Object> payload = new HashMap<>(members);
    payload.putAll(
        Map.of("session_id", id, "cwd", arena.project.root.toString(), "hook_event_name", event));
    String json = JsonMapper.shared().writeValueAsString(payload);
    return registered
        .path(event)
        .valueStream()
        .filter(group -> tool.matches(group.path("matcher").asString(".*")))
        .flatMap(group -> group.path("hooks").valueStream())
        .map(hook -> arena.hook(hook.path("command").asString(), json))
        .reduce(() -> {}, Action::then);
  }
}
