package dev.turnfmt.engine.git;

import dev.turnfmt.platform.GitVariables;
import java.nio.file.Path;
import java.util.Map;

/**
 * Some programs that run git's hooks take the unstaged changes out of the work tree, and put them
 * back as a patch. A hook that changes the wrong thing in between costs the person those changes.
 */
public record HookManagers(Map<String, String> environment) {
  /** When its patch no longer fits, pre-commit falls back on the index, which must be as it was. */
  public boolean forbidStaging() {
    return "1".equals(environment.get("PRE_COMMIT"));
  }

  /** Lefthook has no such fallback: it applies its patch by line number, or not at all. */
  public boolean forbidWriting(Path top) {
    return environment.containsKey(GitVariables.INDEX)
        && GitDirectory.common(top).resolve("info/lefthook-unstaged.patch").toFile().length() > 0;
  }
}
