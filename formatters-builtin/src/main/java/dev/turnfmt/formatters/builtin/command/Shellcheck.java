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

/** {@code shellcheck}. It is given a file, whose name tells it the dialect and the settings. */
final class Shellcheck extends ProgramLinter {
  Shellcheck() {
    super(
        "shellcheck",
        Program.of("shellcheck", "install ShellCheck", ".venv/bin", "venv/bin", Program.NODE_BIN),
        FileTypes.of(
                ".sh .bash .bats .dash .ksh .bashrc .bash_profile .bash_aliases .profile .envrc")
            .orScriptsOf("sh bash dash ash ksh bats"));
  }

  @Override
  CommandResult run(Installation tool, Source source, Context context) throws ToolException {
    return context.runOnFiles(tool.command("--format=json1"), List.of(source)).get(0);
  }

  @Override
  List<Diagnostic> findings(Path file, String report) {
    return Manifests.json(report)
        .path("comments")
        .valueStream()
        .map(comment -> finding(file, comment))
        .toList();
  }

  private static Diagnostic finding(Path file, JsonNode comment) {
    boolean isError = comment.path("level").asString("").equals("error");
    return Diagnostic.of(
            file,
            comment.path("line").asInt(1),
            comment.path("column").asInt(1),
            isError ? Diagnostic.Severity.ERROR : Diagnostic.Severity.WARNING,
            comment.path("message").asString(""))
        .withRule("SC" + comment.path("code").asInt(0));
  }

  @Override
  Signs signs() {
    return Signs.of(Evidence.Role.LINTER, ".sh", ".bash")
        .file(".shellcheckrc", "shellcheckrc")
        .preCommitHook("shellcheck");
  }
}
