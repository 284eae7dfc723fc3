package dev.turnfmt.cli.hook;

import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Translates between one host's hooks and the engine. */
interface HostAdapter {

  /** Returns what a payload means; one that is not known means nothing. */
  List<HookEvent> events(Payload payload);

  /** Says whether the answer to this payload reaches the model without causing a request. */
  boolean reachesModel(Payload payload);

  /** Fills the answer's {@code hookSpecificOutput} with a message for the model. */
  default void tellModel(Payload payload, String message, ObjectNode output) {
    output.put("additionalContext", message);
  }
}
