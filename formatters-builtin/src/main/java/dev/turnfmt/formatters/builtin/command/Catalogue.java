package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Tool;
import java.util.List;
import java.util.stream.Stream;

/** The tools that run as a program of their own. */
public final class Catalogue {
  /** Where packages keep their own copy of a program. */
  static final String NODE_BIN = "node_modules/.bin";

  static final String VENV_BIN = ".venv/bin";
  static final String PLAIN_VENV_BIN = "venv/bin";

  private Catalogue() {}

  /** Returns them in the order in which they win among equal evidence. */
  public static List<Tool> tools() {
    List<Tool> others =
        List.of(
            PythonTools.ISORT,
            PythonTools.BLACK,
            PythonTools.RUFF,
            GoTools.GOFMT,
            SystemsTools.RUSTFMT,
            SystemsTools.CLANG_FORMAT,
            ScriptTools.SHFMT,
            DataTools.TAPLO,
            ScriptTools.STYLUA,
            SystemsTools.ZIG,
            DataTools.TERRAFORM,
            ScriptTools.RUBOCOP,
            PythonTools.RUFF_FIX,
            GoTools.GOIMPORTS,
            PythonTools.RUFF_CHECK,
            ScriptTools.SHELLCHECK);
    return Stream.concat(WebTools.ALL.stream(), others.stream()).toList();
  }
}
