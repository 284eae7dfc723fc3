package dev.turnfmt.api;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;

/** {@link Evidence} for one tool, with the folder in and below which it counts. It is immutable. */
public final class Clue {
  private final String tool;
  private final Path folder;
  private final Evidence evidence;

  private Clue(String tool, Path folder, Evidence evidence) {
    this.tool = requireNonNull(tool);
    this.folder = requireNonNull(folder);
    this.evidence = requireNonNull(evidence);
  }

  /**
   * Returns a clue.
   *
   * @param tool the tool's id
   * @param folder an absolute path in the project
   */
  public static Clue of(String tool, Path folder, Evidence evidence) {
    return new Clue(tool, folder, evidence);
  }

  /** Returns the tool's id. */
  public String tool() {
    return tool;
  }

  /** Returns the folder in and below which the evidence counts. */
  public Path folder() {
    return folder;
  }

  /** Returns the evidence. */
  public Evidence evidence() {
    return evidence;
  }

  @Override
  public String toString() {
    return tool + " in " + folder + ": " + evidence;
  }
}
