package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;
import java.util.List;

/** A program that reports on one file at a time. */
abstract class ProgramLinter extends ProgramTool implements Linter {
  private final FileTypes types;

  ProgramLinter(String id, Program program, FileTypes types) {
    super(id, program);
    this.types = types;
  }

  /** Runs the program on a source's content, which need not be what its file holds. */
  abstract CommandResult run(Installation tool, Source source, Context context)
      throws ToolException;

  /** Reads the findings in what the program printed. */
  abstract List<Diagnostic> findings(Path file, String report);

  @Override
  public final List<Diagnostic> lint(List<Source> sources, Context context) {
    return context.lintEach(
        sources, source -> types.include(source) ? lint(source, context) : List.of());
  }

  private List<Diagnostic> lint(Source source, Context context) throws ToolException {
    CommandResult result = run(installation(source.path(), context), source, context);
    List<Diagnostic> findings = findings(source.path(), result.stdout());
    if (result.succeeded() || (result.exitedWith(1) && !findings.isEmpty())) {
      return findings;
    }
    throw ToolException.failed(result);
  }
}
