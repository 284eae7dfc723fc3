package dev.turnfmt.commands;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.ProjectLinter;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Runs a {@link ProjectCheck}. */
final class BuiltinCheck extends Interpreter implements ProjectLinter {
  private final ProjectCheck check;

  BuiltinCheck(CommandTool tool, ProjectCheck check) {
    super(tool);
    this.check = check;
  }

  @Override
  public Availability availability(Path file, Context context) {
    return check.folder(file, context).isPresent()
        ? super.availability(file, context)
        : Availability.notConfigured(check.lack());
  }

  /** It gets no paths from turnfmt, so the user's may name its targets. */
  @Override
  public Optional<String> argumentProblem(List<String> arguments) {
    return Arguments.flagProblem(arguments, tool.refused());
  }

  /** A file that belongs to several targets is reported for each. */
  @Override
  public List<Diagnostic> check(Path file, Context context) throws ToolException {
    Set<String> seen = new HashSet<>();
    return check.work().findings(new Checking(Run.of(tool, file, context), file)).stream()
        .filter(finding -> seen.add(finding.toString()))
        .toList();
  }
}
