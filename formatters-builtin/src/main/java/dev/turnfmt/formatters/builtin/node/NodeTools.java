package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.Tool;
import java.util.List;

/** The tools that stay warm in a Node process. */
public final class NodeTools {
  private NodeTools() {}

  /** Returns them in the order in which they win among equal evidence. */
  public static List<Tool> tools() {
    return List.of(
        new Prettier(), new Markdownlint(), new Eslint(), new EslintFix(), new Stylelint());
  }
}
