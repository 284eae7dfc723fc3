package dev.turnfmt.api;

import java.util.List;

/** Contributes many formatters and linters through one service, as a catalogue of commands does. */
public interface ToolSet {
  /** Returns the tools; each is a {@link Formatter} or a {@link Linter}. It is called once. */
  List<Tool> tools();
}
