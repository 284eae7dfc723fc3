package dev.turnfmt.commands.builds;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The folders in which the Maven or Gradle build around a file may lie. */
public final class Folders {
  /** The files that make a folder a module. */
  public static final List<String> BUILD_FILES =
      List.of(
          "pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts");

  private Folders() {}

  /** Returns the nearest module, from a folder upward. */
  public static Optional<Path> module(Path folder) {
    return upward(folder).stream().filter(Folders::isModule).findFirst();
  }

  /** Returns the folder above one, unless that is outside the work tree. */
  public static Optional<Path> above(Path folder) {
    return upward(folder).stream().skip(1).findFirst();
  }

  /** Returns a folder and those above it, as far as the top of its work tree. */
  public static List<Path> upward(Path folder) {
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
    return holds(folder, BUILD_FILES.toArray(String[]::new));
  }
}
