package dev.turnfmt.cli.runtime;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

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

  /** Returns the directory that a variable names, unless it is unset or relative. */
  public static Optional<Path> directory(Map<String, String> env, String variable) {
    String value = env.getOrDefault(variable, "");
    return value.startsWith("/") ? Optional.of(Path.of(value)) : Optional.empty();
  }

  public static Path home(Map<String, String> env) {
    return directory(env, "HOME").orElse(Path.of(System.getProperty("user.home")));
  }

  public static Path userPlugins(Map<String, String> env) {
    return directory(env, "XDG_DATA_HOME")
        .orElse(home(env).resolve(".local/share"))
        .resolve("turnfmt/plugins");
  }

  public static Path state(Map<String, String> env) {
    return directory(env, "XDG_STATE_HOME")
        .orElse(home(env).resolve(".local/state"))
        .resolve("turnfmt");
  }
}
