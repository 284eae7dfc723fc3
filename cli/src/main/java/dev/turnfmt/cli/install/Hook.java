package dev.turnfmt.cli.install;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * One hook that turnfmt needs.
 *
 * @param matcher a pattern of tool names, or empty for all
 * @param timeout in the host's unit
 */
record Hook(String event, String matcher, int timeout) {
  /** Returns the element of the event's array that registers a command. */
  JsonNode group(HookCommand command) {
    ObjectNode group = JsonMapper.shared().createObjectNode();
    if (!matcher.isEmpty()) {
      group.put("matcher", matcher);
    }
    group
        .putArray("hooks")
        .addObject()
        .put("type", "command")
        .put("command", command.line())
        .put("timeout", timeout);
    return group;
  }
}
