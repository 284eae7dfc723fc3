package dev.turnfmt.formatters.builtin.report;

import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.Set;

/** Tells which of a run's files a finding is about. */
public final class Reported {
  private Reported() {}

  /**
   * Returns the file that a report names. A run on one file may call it anything, such as "stdin".
   *
   * @throws ToolException if it is none of several, which are then linted one by one
   */
  public static Path file(String name, Set<Path> files, Path directory) throws ToolException {
    Path file = files.size() == 1 ? files.iterator().next() : directory.resolve(name).normalize();
    if (!files.contains(file)) {
      throw ToolException.unavailable("its report names another file, " + name);
    }
    return file;
  }
}
