package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Source;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;

/** {@code black}. As for any named file, of its exclusions only {@code force-exclude} applies. */
final class Black extends StdinFormatter {
  Black() {
    super("black", Program.python("black"), FileTypes.PYTHON.or(".ipynb"));
  }

  @Override
  public boolean acceptsAnyEncoding() {
    return true;
  }

  /** Older versions look for their config from the working directory. */
  @Override
  Command command(Installation tool, Path file, Context context) {
    return tool.command("--stdin-filename", file.toString(), "-").withDirectory(folderOf(file));
  }

  @Override
  boolean ignored(Source source, CommandResult result) {
    return result.stderr().contains("No Python files are present")
        || printedNothing(source, result);
  }

  @Override
  boolean isNoise(String line) {
    return line.startsWith("Oh no!") || line.endsWith("failed to reformat.");
  }

  @Override
  Signs signs() {
    return Signs.of(Evidence.Role.LAYOUT, ".py", ".pyi")
        .key("pyproject.toml", "tool.black")
        .preCommitHook("black", "black-jupyter")
        .orWeakly()
        .pythonDependency("black");
  }
}
