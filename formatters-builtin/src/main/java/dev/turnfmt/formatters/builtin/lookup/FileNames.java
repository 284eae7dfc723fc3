package dev.turnfmt.formatters.builtin.lookup;

import java.nio.file.Path;
import java.util.Locale;

/** What a file's name says of its type. */
public final class FileNames {
  private FileNames() {}

  /** Returns what follows the last dot, in lower case, or the empty string. */
  public static String extension(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }
}
