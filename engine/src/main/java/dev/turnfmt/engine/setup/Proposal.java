package dev.turnfmt.engine.setup;

import dev.turnfmt.api.Evidence;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What {@code init} would write, and why.
 *
 * @param lines what the person is told: a line for each tool, then remarks
 * @param json the config as the content of its file
 * @param roles the place in a chain of each tool that is proposed, and of every linter
 * @param mainSuffix that of most of the project's sources
 */
public record Proposal(
    List<Check> lines,
    Map<String, Object> config,
    String json,
    Map<String, Evidence.Role> roles,
    Optional<String> mainSuffix) {

  /** Says whether the project shows no formatter or linter. */
  public boolean isEmpty() {
    return Map.of().equals(config.get("chains"));
  }
}
