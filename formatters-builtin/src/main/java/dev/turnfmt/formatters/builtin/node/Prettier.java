package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import java.util.List;
import java.util.Map;

/** The project's own prettier, version 2 or 3. */
public final class Prettier extends NodeFormatter {
  private static final Signs SIGNS =
      Signs.of(KnownTool.PRETTIER)
          .file(".prettierrc", ".prettierrc.*", "prettier.config.*")
          .key("package.json", "prettier")
          .orWeakly()
          .npmDependency("prettier");

  /** The plugins that are named after the suffix of their files. */
  private static final String PLUGINS = "svelte astro toml xml php java sh sql pug prisma";

  private static final List<String> MARKERS =
      Words.of(
          """
          .prettierignore .gitignore .prettierrc .prettierrc.json .prettierrc.json5 .prettierrc.yaml
          .prettierrc.yml .prettierrc.toml .prettierrc.js .prettierrc.cjs .prettierrc.mjs .prettierrc.ts
          .prettierrc.cts .prettierrc.mts prettier.config.js prettier.config.cjs prettier.config.mjs
          prettier.config.ts prettier.config.cts prettier.config.mts
          """);

  private static final Flags FLAGS =
      Flags.of(
          """
          --no-config --no-editorconfig --with-node-modules --ignore-unknown --no-semi --single-quote
          --jsx-single-quote --use-tabs --no-bracket-spacing --bracket-same-line
          --single-attribute-per-line --vue-indent-script-and-style --experimental-ternaries
          --require-pragma --insert-pragma --check-ignore-pragma
          """,
          """
          --plugin --config-precedence --parser --print-width --tab-width --trailing-comma
          --arrow-parens --quote-props --object-wrap --prose-wrap --end-of-line
          --html-whitespace-sensitivity --embedded-language-formatting
          --experimental-operator-position
          """,
          "--config --ignore-path",
          Map.of("-u", "--ignore-unknown"));

  /** Creates the formatter. */
  public Prettier() {
    super(new Description("prettier", "prettier.mjs", "2.0", MARKERS, FLAGS));
  }

  @Override
  public String id() {
    return "prettier";
  }

  @Override
  public boolean needsSecondPass() {
    return true;
  }

  @Override
  public List<Evidence> evidence(Folder folder) {
    return SIGNS
        .withPlugins(folder, "\\.prettierrc.*|prettier\\.config.*", "prettier[-/]plugin-", PLUGINS)
        .apply(folder);
  }

  @Override
  public List<String> advice(Folder folder, Context context) {
    return context.removesCode() ? List.of() : PruningPlugins.advice(folder).stream().toList();
  }

  @Override
  Outcome formatByCommand(Source source, Context context) throws ToolException {
    CommandResult result =
        context.run(
            command(source.path(), context, "--stdin-filepath", source.path().toString())
                .withInput(source));
    if (result.stderr().contains("No parser could be inferred")) {
      return Outcome.notMatched();
    }
    return result.succeeded() ? Outcome.formatted(result.stdoutBytes()) : Outcome.failed(result);
  }
}
