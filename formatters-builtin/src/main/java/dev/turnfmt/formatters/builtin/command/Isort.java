package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;

/** {@code isort}. */
final class Isort extends StdinFormatter {
  Isort() {
    super("isort", Program.python("isort"), FileTypes.PYTHON.or(".pyx .pxd"));
  }

  @Override
  Command command(Installation tool, Path file, Context context) {
    return tool.command(
        "--filter-files",
        "--settings-path",
        folderOf(file).toString(),
        "--filename",
        file.toString(),
        "-");
  }

  @Override
  Signs signs() {
    return Signs.of(Evidence.Role.FIXER, ".py", ".pyi")
        .file(".isort.cfg")
        .key("pyproject.toml", "tool.isort")
        .line("setup.cfg", "[isort]")
        .line("setup.cfg", "[tool:isort]")
        .line("tox.ini", "[isort]")
        .preCommitHook("isort")
        .pythonDependency("isort");
  }
}
