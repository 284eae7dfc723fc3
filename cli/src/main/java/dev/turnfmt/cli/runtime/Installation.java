package dev.turnfmt.cli.runtime;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;

/** The unpacked distribution that is running. */
public record Installation(Path directory) {
  /** Resolves the launcher's {@code bin/..}, in which {@code bin} may be a symlink. */
  static Installation at(Path directory) {
    try {
      return new Installation(directory.toRealPath());
    } catch (IOException e) {
      return new Installation(directory.toAbsolutePath());
    }
  }

  /** Returns what {@code --version} prints. */
  public static String nameAndVersion() {
    String version = Installation.class.getPackage().getImplementationVersion();
    return "turnfmt " + requireNonNullElse(version, "(not packaged)");
  }

  public Path launcher() {
    return directory.resolve("bin/turnfmt");
  }

  public Path plugins() {
    return directory.resolve("plugins");
  }

  /** Returns the folder of the hosts' TypeScript adapters. */
  public Path adapters() {
    return directory.resolve("adapters");
  }

  public Path demo() {
    return directory.resolve("examples/demo");
  }
}
