package dev.turnfmt.formatters.builtin;

import dev.turnfmt.api.Clue;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolSet;
import dev.turnfmt.formatters.builtin.calls.Weighing;
import dev.turnfmt.formatters.builtin.check.Checks;
import dev.turnfmt.formatters.builtin.command.Catalogue;
import dev.turnfmt.formatters.builtin.embedded.EmbeddedTools;
import dev.turnfmt.formatters.builtin.node.NodeTools;
import java.util.List;
import java.util.stream.Stream;

/**
 * The catalogue. Every start pays for creating it, so a tool loads its libraries only when used.
 */
public final class BuiltinTools implements ToolSet {
  @Override
  public List<Tool> tools() {
    // Among equal evidence, `init` takes the earlier tool.
    return Stream.of(NodeTools.tools(), EmbeddedTools.tools(), Catalogue.tools(), Checks.tools())
        .flatMap(List::stream)
        .toList();
  }

  @Override
  public List<Clue> weigh(Folder root, List<Clue> found) {
    return Weighing.of(root, tools(), found);
  }
}
