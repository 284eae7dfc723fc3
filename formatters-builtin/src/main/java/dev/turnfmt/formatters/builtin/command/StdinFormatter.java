package dev.turnfmt.formatters.builtin.command;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A program that gets one file's content on stdin and prints the result. As it writes nothing
 * itself, it cannot touch another file, take a name for a glob or lose a concurrent edit.
 */
abstract class StdinFormatter extends ProgramTool implements Formatter {
  private final FileTypes types;

  StdinFormatter(String id, Program program, FileTypes types) {
    super(id, program);
    this.types = types;
  }

  /** Returns the command that formats its input as the content of this file. */
  abstract Command command(Installation tool, Path file, Context context);

  /** Says whether a successful run shows that the tool's settings leave the file out. */
  boolean ignored(Source source, CommandResult result) {
    return false;
  }

  /** Says whether a line of a failed run's stderr is of no use in mending the file. */
  boolean isNoise(String line) {
    return false;
  }

  @Override
  public final List<Outcome> format(List<Source> sources, Context context) {
    return context.formatEach(
        sources,
        source ->
            types.include(source)
                ? formatWith(installation(source.path(), context), source, context)
                : Outcome.notMatched());
  }

  Outcome formatWith(Installation tool, Source source, Context context) throws ToolException {
    CommandResult result = context.run(command(tool, source.path(), context).withInput(source));
    if (!result.succeeded()) {
      return refused(source, result);
    }
    return ignored(source, result) ? Outcome.ignored() : Outcome.formatted(result.stdoutBytes());
  }

  /** Reads a run that did not succeed. Its stdout is dropped: some tools echo their input there. */
  Outcome refused(Source source, CommandResult result) {
    String complaint =
        result
            .stderr()
            .lines()
            .filter(line -> !isNoise(line))
            .collect(Collectors.joining("\n"))
            .replace("<stdin>", source.path().toString())
            .replace("<standard input>", source.path().toString());
    byte[] stdout = complaint.isBlank() ? result.stdoutBytes() : new byte[0];
    return Outcome.failed(CommandResult.of(result.ending(), result.exitCode(), stdout, complaint));
  }

  /**
   * Says whether a run printed nothing for some content, which is how several tools skip a file.
   */
  static boolean printedNothing(Source source, CommandResult result) {
    return result.stdoutBytes().length == 0 && !source.text().isBlank();
  }

  static Path folderOf(Path file) {
    return requireNonNull(file.getParent());
  }
}
