package dev.turnfmt.packaging;

import dev.turnfmt.testing.RealTools;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The jars that the build has made. */
final class Built {
  static final Path ENGINE = jarOf("engine");
  static final Path BUILTIN = jarOf("formatters-builtin");
  static final Path BUILTIN_LIBRARIES = BUILTIN.resolveSibling("plugin-libs");
  static final Path EXAMPLE_PLUGIN =
      RealTools.CHECKOUT.resolve("examples/plugin/target/keep-sorted.jar");

  private Built() {}

  /** Returns what a host gets by depending on the engine. */
  static List<Path> engineJars() {
    return List.of(ENGINE, jarOf("api"), jarOf("platform"));
  }

  /** Returns what a host gets by depending on the built-in plugin. */
  static List<Path> builtinJars() {
    List<Path> jars = new ArrayList<>(List.of(BUILTIN));
    for (String library : List.of("google-java-format", "guava", "failureaccess")) {
      jars.add(BUILTIN_LIBRARIES.resolve(library + ".jar"));
    }
    return jars;
  }

  static List<Path> jarsIn(Path folder) {
    return Stream.of(folder.toFile().listFiles()).map(File::toPath).sorted().toList();
  }

  static String asPath(List<Path> jars) {
    return String.join(File.pathSeparator, jars.stream().map(Path::toString).toList());
  }

  private static Path jarOf(String module) {
    String name = "turnfmt-" + module + "-" + System.getProperty("turnfmt.version") + ".jar";
    return RealTools.CHECKOUT.resolve(module).resolve("target").resolve(name);
  }
}
