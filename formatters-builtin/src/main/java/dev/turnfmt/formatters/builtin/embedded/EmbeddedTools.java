package dev.turnfmt.formatters.builtin.embedded;

import dev.turnfmt.api.Tool;
import java.util.List;

/** The tools that run in turnfmt's own JVM. */
public final class EmbeddedTools {
  private EmbeddedTools() {}

  /** Returns them in the order in which they win among equal evidence. */
  public static List<Tool> tools() {
    return List.of(
        new PalantirJavaFormat(),
        new SpringJavaFormat(),
        new GoogleJavaFormat(),
        new Ktfmt(),
        new EditorConfig(),
        new JavaImports());
  }
}
