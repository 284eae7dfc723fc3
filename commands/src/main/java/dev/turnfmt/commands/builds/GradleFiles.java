package dev.turnfmt.commands.builds;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The files that can configure one Gradle project.
 *
 * @param folders the project's folder, and those above it up to the root project's
 * @param scripts their scripts, the nearest first, and then the build's shared logic
 */
public record GradleFiles(List<Path> folders, Map<Path, Script> scripts) {
  private static final String[] SETTINGS = {"settings.gradle", "settings.gradle.kts"};
  private static final String[] BUILD = {"build.gradle", "build.gradle.kts"};
  private static final List<String> SHARED = List.of("buildSrc", "build-logic", "gradle");
  private static final int MAX_DEPTH = 12;

  static boolean isProject(Path folder) {
    return Folders.holds(folder, BUILD) || Folders.holds(folder, SETTINGS);
  }

  static GradleFiles of(Path project) {
    List<Path> above = Folders.upward(project);
    Path root =
        above.stream().filter(it -> Folders.holds(it, SETTINGS)).findFirst().orElse(project);
    List<Path> folders = above.subList(0, above.indexOf(root) + 1);
    List<Path> files = new ArrayList<>();
    for (Path folder : folders) {
      Stream.of(BUILD).map(folder::resolve).forEach(files::add);
      files.addAll(scriptsIn(folder, 1));
    }
    SHARED.forEach(name -> files.addAll(scriptsIn(root.resolve(name), MAX_DEPTH)));
    Map<Path, Script> scripts = new LinkedHashMap<>();
    files.forEach(file -> Script.read(file).ifPresent(script -> scripts.putIfAbsent(file, script)));
    return new GradleFiles(folders, scripts);
  }

  private static List<Path> scriptsIn(Path folder, int depth) {
    List<Path> scripts = new ArrayList<>();
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted().toList()) {
        String name = String.valueOf(entry.getFileName());
        if (name.matches(".*\\.gradle(\\.kts)?") && !name.startsWith(".")) {
          scripts.add(entry);
        } else if (name.matches(".*\\.(kt|groovy)") && folder.toString().contains("/src/main/")) {
          scripts.add(entry);
        } else if (depth > 1 && holdsSources(entry)) {
          scripts.addAll(scriptsIn(entry, depth - 1));
        }
      }
    } catch (IOException | UncheckedIOException absent) {
      // Most builds have no shared logic.
    }
    return scripts;
  }

  private static boolean holdsSources(Path entry) {
    String name = String.valueOf(entry.getFileName());
    boolean isOutput = name.equals("build") && !entry.toString().contains("/src/main/");
    return Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
        && !isOutput
        && !name.matches("\\..*|test|resources");
  }

  public Path project() {
    return folders.get(0);
  }

  public Path root() {
    return folders.get(folders.size() - 1);
  }
}
