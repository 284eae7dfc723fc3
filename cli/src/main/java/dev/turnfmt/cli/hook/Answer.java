package dev.turnfmt.cli.hook;

import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** What one hook prints. The three hosts agree on its outer form. */
final class Answer {
  private final Caller caller;
  private final ObjectNode json = JsonNodeFactory.instance.objectNode();
  private boolean wasSent;

  Answer(Caller caller) {
    this.caller = caller;
  }

  void tellPerson(String text) {
    String earlier = json.path("systemMessage").asString("");
    json.put("systemMessage", (earlier.isEmpty() ? "turnfmt: " : earlier + "\n") + text);
  }

  /** Returns the part in which a host looks for a message to its model. */
  ObjectNode forModel(String event) {
    return json.putObject("hookSpecificOutput").put("hookEventName", event);
  }

  void block(String reason) {
    json.put("decision", "block").put("reason", reason);
  }

  /** Sends it, unless that was tried before, and returns whether the host got it now. */
  boolean deliver() {
    if (wasSent) {
      return false;
    }
    wasSent = true;
    return caller.deliver(
        json.isEmpty() ? "" : JsonMapper.shared().writeValueAsString(json) + "\n");
  }
}
