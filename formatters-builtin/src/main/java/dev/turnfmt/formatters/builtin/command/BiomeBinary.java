package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Finds Biome's native program. Its npm launcher would add a start of Node to every run. */
final class BiomeBinary {
  private BiomeBinary() {}

  /** Returns the program that a launcher would start, or else the launcher. */
  static Path behind(Path launcher, Context context) {
    if (context.environment("BIOME_BINARY").isPresent()) {
      return launcher;
    }
    try {
      // pnpm's launcher is a script rather than a link, so go by the package where there is one.
      Path beside = launcher.resolveSibling("../@biomejs/biome").normalize();
      Path biome =
          Files.isDirectory(beside)
              ? beside.toRealPath()
              : launcher.toRealPath().resolve("../..").normalize();
      String binary = "cli-" + platform() + "/biome";
      return Stream.of(
              biome.resolve("node_modules/@biomejs/" + binary), biome.resolveSibling(binary))
          .filter(Files::isExecutable)
          .findFirst()
          .orElse(launcher);
    } catch (IOException e) {
      return launcher;
    }
  }

  private static String platform() {
    boolean arm = System.getProperty("os.arch").equals("aarch64");
    String processor = arm ? "arm64" : "x64";
    if (System.getProperty("os.name").startsWith("Mac")) {
      return "darwin-" + processor;
    }
    boolean musl = Files.exists(Path.of("/lib/ld-musl-" + (arm ? "aarch64" : "x86_64") + ".so.1"));
    return "linux-" + processor + (musl ? "-musl" : "");
  }
}
