package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.lookup.Installation;

/** The project's own prettier, version 2 or 3. */
public final class Prettier extends NodeFormatter {
  /** Creates the formatter. */
  public Prettier() {
    super("prettier", "prettier.mjs");
  }

  @Override
  public String id() {
    return "prettier";
  }

  @Override
  Outcome formatByCommand(Source source, Installation installation, Context context)
      throws ToolException {
    CommandResult result =
        context.run(
            installation.command("--stdin-filepath", source.path().toString()).withInput(source));
    if (result.stderr().contains("No parser could be inferred")) {
      return Outcome.notMatched();
    }
    return result.succeeded() ? Outcome.formatted(result.stdoutBytes()) : Outcome.failed(result);
  }
}
