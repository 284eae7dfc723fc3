package dev.turnfmt.cli.hook;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.testing.Scratch;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Hook payloads from JSON members, in which {@code '} stands for {@code "}. */
final class Payloads {
  private Payloads() {}

  static JsonNode send(Scratch scratch, String host, String event, String members) {
    String payload =
        "{'session_id': 's', 'cwd': '"
            + scratch.root
            + "', 'hook_event_name': '"
            + event
            + "'"
            + (members.isEmpty() ? "" : ", " + members)
            + "}";
    return JsonMapper.shared()
        .readTree(
            new InProcess(scratch).stdin(payload.replace('\'', '"')).run(0, "hook", host).stdout());
  }

  static String context(JsonNode answer) {
    return answer.at("/hookSpecificOutput/additionalContext").asString("");
  }

  static String write(String path, String response) {
    return "'tool_name': 'Write', 'tool_use_id': '"
        + path
        + "', 'tool_input': {'file_path': '"
        + path
        + "'}, 'tool_response': "
        + response;
  }

  static String bash(String id, String command) {
    return "'tool_name': 'Bash', 'tool_use_id': '"
        + id
        + "', 'tool_input': {'command': '"
        + command
        + "'}";
  }
}
