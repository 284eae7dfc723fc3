package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Source;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;

/** {@code ruff check --fix-only}. */
final class RuffFix extends CodeRemover {
  RuffFix() {
    super("ruff-fix", Program.python("ruff"), FileTypes.PYTHON.or(".ipynb"));
  }

  @Override
  Command command(Installation tool, Path file, Context context) {
    return Ruff.onStdin(tool, file, "check", "--fix-only", "--verbose");
  }

  /** Older versions print nothing for an excluded file; only a fix may leave nothing. */
  @Override
  boolean ignored(Source source, CommandResult result) {
    return Ruff.excluded(source, result)
        || (printedNothing(source, result)
            && result.stderr().lines().noneMatch(line -> line.startsWith("Fixed ")));
  }

  @Override
  boolean isNoise(String line) {
    return Ruff.isLog(line);
  }
}
