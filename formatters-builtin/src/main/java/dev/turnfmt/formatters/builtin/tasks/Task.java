package dev.turnfmt.formatters.builtin.tasks;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Shell text that a project runs: a script, a target, a step of its CI or a hook. None is ever run
 * here.
 *
 * @param file where it is written
 * @param folder where it runs
 * @param hook what a hook manager adds, if one runs it
 */
public record Task(String file, String name, String folder, String script, Optional<Hook> hook) {
  /** Words by which people name what tidies their sources, as opposed to what they generate. */
  static final String TIDYING =
      "(?i).*(format|fmt|lint|pretty|prettier|style|fix|check|tidy|black|isort|ruff|biome|dprint"
          + "|quality|verify|pre.?commit).*";

  private static final Pattern TIDYING_NAME = Pattern.compile(TIDYING, Pattern.DOTALL);

  Task(String file, String name, String folder, String script) {
    this(file, name, folder, script, Optional.empty());
  }

  /** Says whether it is there to keep the project's sources tidy. */
  public boolean tidies() {
    return hook.isPresent() || TIDYING_NAME.matcher(name).matches();
  }
}
