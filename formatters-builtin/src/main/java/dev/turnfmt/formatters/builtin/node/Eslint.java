package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Source;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import java.util.List;
import java.util.regex.Pattern;

/** {@code eslint}. A syntax error is a finding like any other. */
public final class Eslint extends EslintTool implements Linter {
  private static final Signs SIGNS = Signs.of(KnownTool.ESLINT).file("eslint.config.*");
  private static final Signs WITHOUT_CONFIG = SIGNS.npmDependency("eslint");
  private static final Pattern BEFORE_9 = Pattern.compile("\"eslint\"\\s*:\\s*\"[\\^~=]?[78]\\b");

  /** Creates the linter. */
  public Eslint() {
    super(false);
  }

  @Override
  public String id() {
    return "eslint";
  }

  /** From version 9 on, a project with only the old kind of config gets an error on every run. */
  @Override
  public List<Evidence> evidence(Folder folder) {
    boolean hasOldConfig =
        folder.fileNames().stream().anyMatch(name -> name.startsWith(".eslintrc"))
            || Manifests.tree(folder, "package.json").has("eslintConfig");
    boolean readsOldConfig = BEFORE_9.matcher(folder.read("package.json").orElse("")).find();
    return (hasOldConfig && !readsOldConfig ? SIGNS : WITHOUT_CONFIG)
        .withPlugins(folder, "eslint\\.config.*", "eslint-plugin-", "vue svelte astro")
        .apply(folder);
  }

  @Override
  public List<Diagnostic> lint(List<Source> sources, Context context) {
    return findings(sources, context);
  }
}
