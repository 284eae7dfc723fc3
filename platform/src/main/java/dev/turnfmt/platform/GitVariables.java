package dev.turnfmt.platform;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The variables with which a git hook points its children at one repository. */
public final class GitVariables {
  public static final String INDEX = "GIT_INDEX_FILE";

  private static final Set<String> REDIRECTING =
      Set.of("GIT_DIR", "GIT_WORK_TREE", INDEX, "GIT_COMMON_DIR");

  private GitVariables() {}

  /** Returns an environment in which git finds its repository by its working directory. */
  public static Map<String, String> removedFrom(Map<String, String> environment) {
    Map<String, String> rest = new HashMap<>(environment);
    rest.keySet().removeAll(REDIRECTING);
    return rest;
  }
}
