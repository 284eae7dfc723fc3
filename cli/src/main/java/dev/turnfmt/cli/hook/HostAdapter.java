package dev.turnfmt.cli.hook;

import java.util.List;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** Translates between one host's hooks and the engine. */
interface HostAdapter {

  /** Returns what a payload means; one that is not known means nothing. */
  List<HookEvent> events(Payload payload);

  /** Says whether the answer to this payload reaches the model without causing a request. */
  boolean reachesModel(Payload payload);

  /** Returns what the answer to this payload can hold back. */
  Optional<Hold> canHold(Payload payload);

  /** Makes the answer refuse the command, or ask for one more turn, with a text for the model. */
  default void hold(Hold hold, Payload payload, String reason, Answer answer) {
    if (hold == Hold.COMMIT) {
      answer
          .forModel(payload.event())
          .put("permissionDecision", "deny")
          .put("permissionDecisionReason", reason);
    } else {
      answer.block(reason);
    }
  }

  /** Fills the answer's {@code hookSpecificOutput} with a message for the model. */
  default void tellModel(Payload payload, String message, ObjectNode output) {
    output.put("additionalContext", message);
  }
}
