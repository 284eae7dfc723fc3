package dev.turnfmt.cli.runtime;

import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A temporary project with a home of its own, so that no setting or state of the user's is used.
 */
public record ScratchProject(Path top) {
  public static ScratchProject create(String prefix) throws IOException {
    return new ScratchProject(Files.createTempDirectory(prefix).toRealPath());
  }

  public Path root() {
    return top.resolve("project");
  }

  public Map<String, String> environment() {
    return Map.of(
        "HOME", top.toString(), "TMPDIR", top.toString(), "PATH", top.resolve("bin").toString());
  }

  /** Copies content alone: the permissions of an installation may forbid writing. */
  public void copyFrom(Path example) throws IOException {
    for (Path source : tree(example)) {
      Path copy = root().resolve(example.relativize(source));
      if (Files.isDirectory(source)) {
        Files.createDirectories(copy);
      } else {
        Files.write(copy, Files.readAllBytes(source));
      }
    }
  }

  public void delete() {
    try {
      FileTree.delete(top);
    } catch (IOException | UncheckedIOException e) {
      // What remains is in the system's temporary folder, and holds nothing of the user's.
    }
  }

  private static List<Path> tree(Path directory) throws IOException {
    try (Stream<Path> paths = Files.walk(directory)) {
      return paths.toList();
    }
  }
}
