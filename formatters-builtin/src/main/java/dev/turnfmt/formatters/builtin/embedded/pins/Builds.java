package dev.turnfmt.formatters.builtin.embedded.pins;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.embedded.jars.Caches;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what the Maven or Gradle build around a folder says of a formatter. */
public final class Builds {
  /** The files that make a folder a module. */
  public static final List<String> FILES =
      List.of(
          "pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts");

  private Builds() {}

  /** Returns the nearest module, from a folder upward. */
  public static Optional<Path> module(Path folder) {
    return upward(folder).stream().filter(Builds::isModule).findFirst();
  }

  /** Returns the folder above one, unless that is outside the work tree. */
  public static Optional<Path> above(Path folder) {
    return upward(folder).stream().skip(1).findFirst();
  }

  /** Returns the uses of a formatter in the nearest build that has any. */
  public static List<Pin> pins(Product product, Path folder, Caches caches) throws ToolException {
    for (Path each : upward(folder)) {
      List<Pin> pins = new ArrayList<>();
      if (holds(each, "pom.xml")) {
        pins.addAll(MavenBuild.pins(product, each, caches));
      }
      if (GradleFiles.isProject(each)) {
        pins.addAll(new GradleBuild(GradleFiles.of(each)).pins(product));
      }
      if (!pins.isEmpty()) {
        return pins;
      }
    }
    return List.of();
  }

  /** Says how to run a plugin's task, through the project's wrapper if it has one. */
  static String command(Path folder, Plugin plugin) {
    boolean maven = plugin.gradleId.isEmpty();
    String wrapper = maven ? "mvnw" : "gradlew";
    Optional<Path> wrapped = upward(folder).stream().filter(it -> holds(it, wrapper)).findFirst();
    Path top = folder;
    for (Path each : upward(folder)) {
      top = (maven ? holds(each, "pom.xml") : GradleFiles.isProject(each)) ? each : top;
    }
    String program = wrapped.isPresent() ? "./" + wrapper : maven ? "mvn" : "gradle";
    return "`%s %s` in %s".formatted(program, plugin.task, wrapped.orElse(top));
  }

  /** Returns a folder and those above it, as far as the top of its work tree. */
  static List<Path> upward(Path folder) {
    List<Path> folders = new ArrayList<>();
    for (Path each = folder; each != null; each = each.getParent()) {
      folders.add(each);
      if (each.resolve(".git").toFile().exists()) {
        break;
      }
    }
    return folders;
  }

  static boolean holds(Path folder, String... names) {
    return Stream.of(names).map(folder::resolve).anyMatch(Files::isRegularFile);
  }

  private static boolean isModule(Path folder) {
    return holds(folder, FILES.toArray(String[]::new));
  }
}
