package dev.turnfmt.engine.history;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** One fact about a flush. Paths are relative to the flush's working directory. */
public sealed interface Entry {
  /**
   * A file on which tools ran.
   *
   * @param change empty if it did not change, or the flush was too large to keep it
   */
  record Ran(String path, List<String> tools, boolean changed, Optional<Change> change)
      implements Entry {}

  record Change(ByteBuffer before, ByteBuffer after) {}

  record Skipped(String path, String reason) implements Entry {}

  record Failed(String formatter, String kind, int exitCode, List<String> files, String output)
      implements Entry {}

  /**
   * The end, which a flush that was killed lacks.
   *
   * @param changed counts every changed file, so that it shows if an entry was lost
   * @param omitted how many entries there was no room for
   */
  record Ended(long millis, int findings, int changed, int omitted) implements Entry {}

  /**
   * An undo.
   *
   * @param isFinal false if a file could not be written, so that the next undo tries again
   */
  record Undone(List<String> restored, boolean isFinal) implements Entry {}
}
