package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import java.util.List;

/** The project's own prettier, version 2 or 3. */
public final class Prettier extends NodeFormatter {
  private static final Signs SIGNS =
      Signs.ofWebLayout(".mdx .graphql")
          .file(".prettierrc", ".prettierrc.*", "prettier.config.*")
          .key("package.json", "prettier")
          .preCommitHook("prettier")
          .orWeakly()
          .npmDependency("prettier");

  /** Creates the formatter. */
  public Prettier() {
    super("prettier", "prettier.mjs");
  }

  @Override
  public String id() {
    return "prettier";
  }

  @Override
  public List<Evidence> evidence(Folder folder) {
    return SIGNS.apply(folder);
  }

  @Override
  public List<String> advice(Folder folder, Context context) {
    return context.removesCode() ? List.of() : PruningPlugins.advice(folder).stream().toList();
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
