package dev.turnfmt.engine.setup;

import java.util.List;

/**
 * What {@code init} would write, and why.
 *
 * @param json the content of the config file
 * @param remarks what the person should know beyond the findings
 */
public record Proposal(List<Finding> findings, List<String> remarks, String json) {

  /** Says whether the project shows no formatter or linter. */
  public boolean isEmpty() {
    return findings.isEmpty();
  }

  /** A sign of a tool, which is not {@code used} if a rival's evidence is better. */
  public record Finding(String tool, String reason, boolean used) {}
}
