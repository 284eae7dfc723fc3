package dev.turnfmt.engine;

import dev.turnfmt.engine.flush.Mode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Files that a person wants formatted, and how. It is immutable. */
public final class FormatRequest {
  private final List<Path> files;
  private final Mode mode;

  private FormatRequest(
      List<Path> files,
      boolean checkOnly,
      boolean wholeFiles,
      Optional<BiConsumer<String, String>> onDiff,
      Optional<BiConsumer<Integer, Integer>> onProgress) {
    this.files = files;
    this.mode = new Mode(true, checkOnly, true, wholeFiles, onDiff, onProgress);
  }

  /** Returns a request for files; a relative path starts at the session's working directory. */
  public static FormatRequest of(List<Path> files) {
    return new FormatRequest(List.copyOf(files), false, false, Optional.empty(), Optional.empty());
  }

  /** Returns this request as one that leaves every file as found, and reports what would change. */
  public FormatRequest checkOnly() {
    return new FormatRequest(files, true, mode.wholeFiles(), mode.onDiff(), mode.onProgress());
  }

  /** Returns this request as one that formats whole files, whatever {@code legacyFiles} says. */
  public FormatRequest wholeFiles() {
    return new FormatRequest(files, mode.preview(), true, mode.onDiff(), mode.onProgress());
  }

  /**
   * Returns this request with a listener that gets each changed file's path and unified diff, on
   * the calling thread.
   */
  public FormatRequest onDiff(BiConsumer<String, String> listener) {
    return new FormatRequest(
        files, mode.preview(), mode.wholeFiles(), Optional.of(listener), mode.onProgress());
  }

  /**
   * Returns this request with a listener that gets the number of files done and their total, on the
   * calling thread.
   */
  public FormatRequest onProgress(BiConsumer<Integer, Integer> listener) {
    return new FormatRequest(
        files, mode.preview(), mode.wholeFiles(), mode.onDiff(), Optional.of(listener));
  }

  List<Path> files() {
    return files;
  }

  Mode mode() {
    return mode;
  }
}
