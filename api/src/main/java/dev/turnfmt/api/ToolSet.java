package dev.turnfmt.api;

import java.util.List;

/** Contributes many formatters and linters through one service, as a catalogue of commands does. */
public interface ToolSet {
  /** Returns the tools; each is a {@link Formatter} or a {@link Linter}. It is called once. */
  List<Tool> tools();

  /**
   * Has the last word on what {@code init} learns of these tools, with the whole project in view:
   * its scripts, hooks and CI. By default the clues stand.
   *
   * @param root the project root
   * @param found the {@linkplain Tool#evidence evidence} of these tools, outer folders first
   */
  default List<Clue> weigh(Folder root, List<Clue> found) {
    return found;
  }
}
