package dev.turnfmt.engine.setup;

import dev.turnfmt.api.Evidence;
import java.nio.file.Path;

/** Evidence for a tool in a folder. */
record Clue(String tool, Path folder, Evidence evidence) {
  boolean isLayout() {
    return evidence.role() == Evidence.Role.LAYOUT;
  }
}
