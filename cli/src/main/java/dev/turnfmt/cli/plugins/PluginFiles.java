package dev.turnfmt.cli.plugins;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.turnfmt.engine.setup.PluginInfo;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Moves a plugin's {@code ID.jar} and its libraries, {@code ID/}, into and out of a folder. */
final class PluginFiles {
  private PluginFiles() {}

  /** Copies everything first and then only renames, so that a full disk costs no working plugin. */
  static void install(Path jar, Path folder, String id) throws IOException {
    Path staging = Files.createTempDirectory(Files.createDirectories(folder), ".adding-");
    try {
      Path newJar = Files.copy(jar, staging.resolve("plugin"));
      Path newLibraries = staging.resolve("new");
      for (Path library : PluginInfo.jarsIn(jar.resolveSibling(id))) {
        Files.copy(library, Files.createDirectories(newLibraries).resolve(library.getFileName()));
      }
      Path libraries = folder.resolve(id);
      Path oldLibraries = staging.resolve("old");
      renameIfPresent(libraries, oldLibraries);
      try {
        renameIfPresent(newLibraries, libraries);
        Files.move(newJar, folder.resolve(id + ".jar"), ATOMIC_MOVE);
      } catch (IOException e) {
        renameIfPresent(libraries, newLibraries);
        renameIfPresent(oldLibraries, libraries);
        throw e;
      }
    } finally {
      FileTree.delete(staging);
    }
  }

  /** Looks the id up among the entries, because that of a broken jar can be {@code ..}. */
  static void deleteLibraries(Path folder, String id) throws IOException {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, Files::isDirectory)) {
      for (Path entry : entries) {
        if (String.valueOf(entry.getFileName()).equals(id)) {
          FileTree.delete(entry);
        }
      }
    }
  }

  private static void renameIfPresent(Path from, Path to) throws IOException {
    if (Files.exists(from, LinkOption.NOFOLLOW_LINKS)) {
      Files.move(from, to, ATOMIC_MOVE);
    }
  }
}
