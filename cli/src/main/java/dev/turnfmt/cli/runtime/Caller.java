package dev.turnfmt.cli.runtime;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/**
 * Reads the caller's environment. The hook client uses it, so it has no lambda, whose first use
 * costs 20 ms.
 */
public final class Caller {
  private Caller() {}

  /**
   * Returns this process's variables, less the launcher's {@code LC_ALL}, which is meant for the
   * JVM alone.
   */
  public static Map<String, String> environment() {
    Map<String, String> env = new HashMap<>(System.getenv());
    env.remove("LC_ALL");
    String callersLocale = System.getProperty("turnfmt.caller.LC_ALL");
    if (callersLocale != null) {
      env.put("LC_ALL", callersLocale);
    }
    return Collections.unmodifiableMap(env);
  }
}
