package dev.turnfmt.engine.run;

import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.config.Config;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A linter that the user declared with a {@code command}, which reads the files whose paths are
 * appended.
 */
record CommandLinter(String id, Config.ToolEntry entry) implements Linter {
  @Override
  public Availability availability(Path file, Context context) {
    return CommandFormatter.locate(entry, context);
  }

  @Override
  public List<Diagnostic> lint(List<Source> sources, Context context) throws ToolException {
    List<Diagnostic> findings = new ArrayList<>();
    for (CommandResult result : context.runOnFiles(Command.of(entry.command()), sources)) {
      LinterOutput output =
          new LinterOutput(
              context.projectRoot(), sources.stream().map(Source::path).collect(toSet()));
      List<Diagnostic> found =
          result.ending() != CommandResult.Ending.EXIT
              ? List.of()
              : entry.sarif() ? output.sarif(result) : output.gnu(result);
      if (found.isEmpty() && !result.succeeded()) {
        throw ToolException.failed(result);
      }
      findings.addAll(found);
    }
    return findings;
  }
}
