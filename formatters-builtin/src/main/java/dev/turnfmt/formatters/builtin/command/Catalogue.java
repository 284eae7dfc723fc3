package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Tool;
import java.util.List;
import java.util.stream.Stream;

/** The tools that run as a program of their own. */
public final class Catalogue {
  /** Where packages keep their own copy of a program. */
  static final String NODE_BIN = "node_modules/.bin";

  public static final String VENV_BIN = ".venv/bin venv/bin $VIRTUAL_ENV/bin";

  private Catalogue() {}

  /** Returns them in the order in which they win among equal evidence. */
  public static List<Tool> tools() {
    return Stream.of(
            WebTools.ALL,
            PythonTools.ALL,
            GoTools.ALL,
            SystemsTools.ALL,
            ScriptTools.ALL,
            DataTools.ALL,
            KotlinTools.ALL)
        .flatMap(List::stream)
        .toList();
  }
}
