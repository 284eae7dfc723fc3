package dev.turnfmt.formatters.builtin.lookup;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds and reads the settings that a tool would not find from a name on its command line. */
public final class ConfigFiles {
  private ConfigFiles() {}

  /** Returns the files of these names from a file's own folder upward, the nearest first. */
  public static Stream<Path> above(Path file, String... names) {
    return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
        .flatMap(folder -> Stream.of(names).map(folder::resolve))
        .filter(Files::isRegularFile);
  }

  public static Path folderOf(Path file) {
    return requireNonNull(file.getParent());
  }

  /**
   * Returns a file's text. An unreadable one counts as empty, and is left to the tool to report.
   */
  public static String text(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      return "";
    }
  }
}
