package dev.turnfmt.engine.run;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.config.Config;
import java.nio.file.Path;
import java.util.List;

/** A formatter that the user declared with a {@code command}. */
record CommandFormatter(String id, Config.ToolEntry entry) implements Formatter {
  @Override
  public Availability availability(Path file, Context context) {
    return locate(entry, context);
  }

  static Availability locate(Config.ToolEntry entry, Context context) {
    String program = entry.command().get(0);
    return context
        .which(program)
        .map(found -> Availability.at(found, context.projectRoot()))
        .orElseGet(
            () ->
                Availability.missing(
                    "the program \""
                        + program
                        + "\" was not found; install it, or correct the command"));
  }

  @Override
  public boolean acceptsAnyEncoding() {
    return true;
  }

  @Override
  public List<Outcome> format(List<Source> sources, Context context) throws ToolException {
    if (!entry.stdin()) {
      return context.runInPlace(Command.of(entry.command()), sources).stream()
          .map(Context.Rewrite::outcome)
          .toList();
    }
    return context.formatEach(
        sources,
        source -> {
          List<String> arguments =
              entry.command().stream()
                  .map(word -> word.replace("{path}", source.path().toString()))
                  .toList();
          CommandResult result = context.run(Command.of(arguments).withInput(source));
          return result.succeeded()
              ? Outcome.formatted(result.stdoutBytes())
              : Outcome.failed(result);
        });
  }
}
