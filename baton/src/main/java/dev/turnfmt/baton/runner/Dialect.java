package dev.turnfmt.baton.runner;

import dev.turnfmt.baton.loop.StepRunner;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** How one host is run headless, and how its output is read. */
interface Dialect {
  /** Returns the command, which reads its prompt on stdin. The file holds the agent's body. */
  List<String> command(StepRunner.AgentTask task, Path bodyFile);

  /** Takes in one line of JSON from the host's stdout. */
  void read(JsonNode event, Conversation conversation);
}
