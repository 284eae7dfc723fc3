package dev.turnfmt.engine.base;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where turnfmt keeps a person's files, as {@code HOME} and the XDG variables say. */
public record UserDirs(Path home, Path config, Path data, Path state) {
  public static UserDirs of(Map<String, String> environment) {
    Path home =
        absolute(environment, "HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
    return new UserDirs(
        home,
        absolute(environment, "XDG_CONFIG_HOME").orElse(home.resolve(".config")).resolve("turnfmt"),
        absolute(environment, "XDG_DATA_HOME")
            .orElse(home.resolve(".local/share"))
            .resolve("turnfmt"),
        absolute(environment, "XDG_STATE_HOME")
            .orElse(home.resolve(".local/state"))
            .resolve("turnfmt"));
  }

  private static Optional<Path> absolute(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name)).map(Path::of).filter(Path::isAbsolute);
  }
}
