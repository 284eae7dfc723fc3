package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Source;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;
import java.util.List;

/** {@code ruff format}. */
final class Ruff extends StdinFormatter {
  Ruff() {
    super("ruff", Program.python("ruff"), FileTypes.PYTHON.or(".ipynb .md"));
  }

  /** Only the verbose log tells an excluded file from one that is tidy. */
  @Override
  Command command(Installation tool, Path file, Context context) {
    return onStdin(tool, file, "format", "--verbose");
  }

  /** Returns a command of ruff's that takes its input for a file's content. */
  static Command onStdin(Installation tool, Path file, String... arguments) {
    return tool.command(arguments)
        .withArguments(
            List.of("--no-cache", "--force-exclude", "--stdin-filename", file.toString(), "-"));
  }

  @Override
  boolean ignored(Source source, CommandResult result) {
    return excluded(source, result);
  }

  static boolean excluded(Source source, CommandResult result) {
    return result.stderr().contains("Ignored path via") && result.stdout().equals(source.text());
  }

  @Override
  boolean isNoise(String line) {
    return isLog(line);
  }

  static boolean isLog(String line) {
    return line.contains("[DEBUG]");
  }

  /** Many projects lint with ruff and format with black, so its config alone says little. */
  @Override
  Signs signs() {
    return Signs.of(Evidence.Role.LAYOUT, ".py", ".pyi")
        .key("pyproject.toml", "tool.ruff.format")
        .key("ruff.toml", "format")
        .key(".ruff.toml", "format")
        .preCommitHook("ruff-format")
        .orWeakly()
        .file("ruff.toml", ".ruff.toml")
        .key("pyproject.toml", "tool.ruff")
        .pythonDependency("ruff");
  }
}
