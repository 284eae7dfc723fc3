package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Tool;
import java.util.List;

/** The tools that run as a program of their own. */
public final class CommandTools {
  private CommandTools() {}

  /**
   * Returns the formatters that keep all code, in the order in which they win among equal evidence.
   */
  public static List<Tool> formatters() {
    return List.of(
        new Biome(),
        new Oxfmt(),
        new Isort(),
        new Black(),
        new Ruff(),
        new Gofmt(),
        new Rustfmt(),
        new ClangFormat(),
        new Shfmt(),
        new Taplo(),
        new Stylua(),
        new Zig(),
        new Terraform(),
        new Rubocop());
  }

  /** Returns the formatters that may delete code. */
  public static List<Tool> removers() {
    return List.of(new RuffFix(), new BiomeCheck(), new Goimports());
  }

  /** Returns the linters. */
  public static List<Tool> linters() {
    return List.of(new RuffCheck(), new BiomeLint(), new Shellcheck());
  }
}
