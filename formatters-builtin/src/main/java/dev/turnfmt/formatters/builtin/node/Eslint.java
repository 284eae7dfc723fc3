package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Source;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** {@code eslint}. A syntax error is a finding like any other. */
public final class Eslint extends EslintTool implements Linter {
  private static final int ERROR_LEVEL = 2;
  private static final Signs SIGNS =
      Signs.of(Evidence.Role.LINTER, ".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts")
          .file("eslint.config.*");
  private static final Signs WITHOUT_CONFIG = SIGNS.preCommitHook("eslint").npmDependency("eslint");

  /** Creates the linter. */
  public Eslint() {
    super(false);
  }

  @Override
  public String id() {
    return "eslint";
  }

  /** A project that has only the old kind of config would get an error on every run. */
  @Override
  public List<Evidence> evidence(Folder folder) {
    boolean hasOldConfig =
        folder.fileNames().stream().anyMatch(name -> name.startsWith(".eslintrc"))
            || Manifests.tree(folder, "package.json").has("eslintConfig");
    return (hasOldConfig ? SIGNS : WITHOUT_CONFIG).in(folder);
  }

  @Override
  public List<Diagnostic> lint(List<Source> sources, Context context) {
    return context.lintEach(
        sources,
        source ->
            result(source, context)
                .path("messages")
                .valueStream()
                .map(message -> finding(source.path(), message))
                .toList());
  }

  private static Diagnostic finding(Path file, JsonNode message) {
    boolean isError = message.path("severity").asInt(ERROR_LEVEL) == ERROR_LEVEL;
    return Diagnostic.of(
            file,
            message.path("line").asInt(1),
            message.path("column").asInt(1),
            isError ? Diagnostic.Severity.ERROR : Diagnostic.Severity.WARNING,
            message.path("message").asString(""))
        .withRule(message.path("ruleId").stringValueOpt().orElse(""));
  }
}
