package dev.turnfmt.platform;

import java.nio.file.Path;
import java.util.Map;

/**
 * Where turnfmt keeps a person's files, as {@code HOME} and the XDG variables say.
 *
 * @param runtime the system's folder for pipes, or else the state folder
 * @param pi Pi's folder as it was named, which may be relative; see {@link #piAgent}
 */
public record UserDirs(
    Path home, Path config, Path data, Path state, Path cache, Path runtime, Path pi) {
  public static UserDirs of(Map<String, String> environment) {
    Path home = named(environment, "HOME", Path.of(System.getProperty("user.home")));
    Path state =
        named(environment, "XDG_STATE_HOME", home.resolve(".local/state")).resolve("turnfmt");
    return new UserDirs(
        home,
        named(environment, "XDG_CONFIG_HOME", home.resolve(".config")).resolve("turnfmt"),
        named(environment, "XDG_DATA_HOME", home.resolve(".local/share")).resolve("turnfmt"),
        state,
        named(environment, "XDG_CACHE_HOME", home.resolve(".cache")).resolve("turnfmt"),
        named(environment, "XDG_RUNTIME_DIR", state),
        piFolder(environment.getOrDefault("PI_CODING_AGENT_DIR", ""), home));
  }

  /** Returns the folder of the person's Pi settings, for a Pi that runs in a directory. */
  public Path piAgent(Path cwd) {
    return cwd.resolve(pi).normalize();
  }

  /** Returns the folder of the plugins that the person added. */
  public Path plugins() {
    return data.resolve("plugins");
  }

  /** Reads the variable as Pi does: it may be relative, or start with a tilde. */
  private static Path piFolder(String configured, Path home) {
    if (configured.isEmpty()) {
      return home.resolve(".pi/agent");
    }
    boolean underHome = configured.equals("~") || configured.startsWith("~/");
    return underHome ? home.resolve("." + configured.substring(1)) : Path.of(configured);
  }

  /** A variable that is unset or relative does not count. */
  private static Path named(Map<String, String> environment, String variable, Path fallback) {
    String value = environment.getOrDefault(variable, "");
    return value.startsWith("/") ? Path.of(value) : fallback;
  }
}
