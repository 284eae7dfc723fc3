package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A formatter or linter that is a program of the project's, or else of the host's. */
abstract class ProgramTool implements Tool {
  private final String id;
  private final Program program;

  ProgramTool(String id, Program program) {
    this.id = id;
    this.program = program;
  }

  /** Returns the signs that a project chose the tool. Only {@code init} and {@code doctor} ask. */
  abstract Signs signs();

  @Override
  public final String id() {
    return id;
  }

  @Override
  public final Availability availability(Path file, Context context) {
    return find(file, context)
        .map(Installation::availability)
        .orElseGet(() -> Availability.missing(program.absence()));
  }

  @Override
  public final List<Evidence> evidence(Folder folder) {
    return signs().in(folder);
  }

  @Override
  public Optional<String> version(Path file, Context context) throws ToolException {
    return Program.versionFrom(
        installation(file, context).command(program.versionArgument()), context);
  }

  Optional<Installation> find(Path file, Context context) {
    return program.find(file, context);
  }

  final Installation installation(Path file, Context context) throws ToolException {
    return find(file, context).orElseThrow(() -> ToolException.unavailable(program.absence()));
  }
}
