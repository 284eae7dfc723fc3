package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;

/** {@code oxfmt}. */
final class Oxfmt extends StdinFormatter {
  Oxfmt() {
    super("oxfmt", Program.npm("oxfmt", "oxfmt"), FileTypes.ANY);
  }

  @Override
  Command command(Installation tool, Path file, Context context) {
    return tool.command("--stdin-filepath=" + file);
  }

  @Override
  Outcome refused(Source source, CommandResult result) {
    return result.stderr().contains("Unsupported file type")
        ? Outcome.notMatched()
        : super.refused(source, result);
  }

  @Override
  Signs signs() {
    return Signs.ofWebLayout()
        .file(".oxfmtrc.*", "oxfmt.config.*")
        .preCommitHook("oxfmt")
        .orWeakly()
        .npmDependency("oxfmt");
  }
}
