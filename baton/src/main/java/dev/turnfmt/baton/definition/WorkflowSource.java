package dev.turnfmt.baton.definition;

import java.util.Optional;

/** A workflow's text and where it came from. */
public record WorkflowSource(String id, String path, boolean builtIn, String text) {
  /** Parses it without looking for its agents. */
  public Workflow parse() {
    return WorkflowParser.parse(this, Optional.empty());
  }

  public Workflow parse(Agents agents) {
    return WorkflowParser.parse(this, Optional.of(agents));
  }
}
