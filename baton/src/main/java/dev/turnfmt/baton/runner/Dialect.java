package dev.turnfmt.baton.runner;

import dev.turnfmt.baton.loop.StepRunner;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** How one host is run headless, and how its output is read. */
interface Dialect {
  /**
   * What a host has said so far: its latest reply, or an error that no later reply has made good.
   */
  record Said(Optional<String> reply, Optional<String> error) {
    static final Said NOTHING = new Said(Optional.empty(), Optional.empty());

    static Said replied(String text) {
      return new Said(Optional.of(text), Optional.empty());
    }

    static Said failed(String error) {
      return new Said(Optional.empty(), Optional.of(error));
    }
  }

  /** Returns the command, which reads its prompt on stdin. The file holds the system prompt. */
  List<String> command(StepRunner.AgentTask task, Path systemPromptFile);

  /** Takes in one line of JSON from the host's stdout. */
  Said read(JsonNode event, Said soFar);
}
