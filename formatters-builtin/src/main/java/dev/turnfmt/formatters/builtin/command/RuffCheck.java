package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** {@code ruff check}. It fixes nothing, whatever the config says. */
final class RuffCheck extends ProgramLinter {
  RuffCheck() {
    super("ruff-check", Program.python("ruff"), FileTypes.PYTHON);
  }

  @Override
  CommandResult run(Installation tool, Source source, Context context) throws ToolException {
    return context.run(
        Ruff.onStdin(
                tool, source.path(), "check", "--no-fix", "--no-fix-only", "--output-format=json")
            .withInput(source));
  }

  @Override
  List<Diagnostic> findings(Path file, String report) {
    return Manifests.json(report).valueStream().map(entry -> finding(file, entry)).toList();
  }

  private static Diagnostic finding(Path file, JsonNode entry) {
    boolean isError = entry.path("severity").asString("error").matches("error|fatal");
    return Diagnostic.of(
            file,
            entry.at("/location/row").asInt(1),
            entry.at("/location/column").asInt(1),
            isError ? Diagnostic.Severity.ERROR : Diagnostic.Severity.WARNING,
            entry.path("message").asString(""))
        .withRule(entry.path("code").stringValueOpt().orElse(""));
  }

  @Override
  Signs signs() {
    return Signs.of(Evidence.Role.LINTER, ".py", ".pyi")
        .file("ruff.toml", ".ruff.toml")
        .key("pyproject.toml", "tool.ruff")
        .preCommitHook("ruff", "ruff-check")
        .pythonDependency("ruff");
  }
}
