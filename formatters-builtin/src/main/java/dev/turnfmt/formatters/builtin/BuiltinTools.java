package dev.turnfmt.formatters.builtin;

import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolSet;
import dev.turnfmt.formatters.builtin.command.Catalogue;
import dev.turnfmt.formatters.builtin.embedded.EditorConfig;
import dev.turnfmt.formatters.builtin.embedded.GoogleJavaFormat;
import dev.turnfmt.formatters.builtin.embedded.JavaImports;
import dev.turnfmt.formatters.builtin.node.Eslint;
import dev.turnfmt.formatters.builtin.node.EslintFix;
import dev.turnfmt.formatters.builtin.node.Markdownlint;
import dev.turnfmt.formatters.builtin.node.Prettier;
import java.util.List;
import java.util.stream.Stream;

/**
 * The catalogue. Every start pays for creating it, so a tool loads its libraries only when used.
 */
public final class BuiltinTools implements ToolSet {
  @Override
  public List<Tool> tools() {
    // Among equal evidence, `init` takes the earlier tool.
    Stream<Tool> resident =
        Stream.of(
            new Prettier(),
            new Markdownlint(),
            new GoogleJavaFormat(),
            new EditorConfig(),
            new Eslint(),
            new EslintFix(),
            new JavaImports());
    return Stream.concat(resident, Catalogue.tools().stream()).toList();
  }
}
