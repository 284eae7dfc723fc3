package dev.turnfmt.formatters.builtin.check;

import dev.turnfmt.api.Tool;
import java.util.List;

/** The linters that check a whole project. */
public final class Checks {
  private Checks() {}

  public static List<Tool> tools() {
    return List.of(Tsc.TOOL, Mypy.TOOL, Pyright.TOOL, Clippy.TOOL, GoVet.TOOL, GolangciLint.TOOL);
  }
}
