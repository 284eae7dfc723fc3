package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;
import java.util.Optional;

/** {@code biome check --write}: safe fixes, import order and layout. */
final class BiomeCheck extends CodeRemover {
  BiomeCheck() {
    super("biome-check", Biome.PROGRAM, FileTypes.ANY);
  }

  @Override
  Optional<Installation> find(Path file, Context context) {
    return Biome.installationFor(file, context);
  }

  @Override
  Command command(Installation tool, Path file, Context context) {
    return tool.command("check", "--write", "--colors=off", "--stdin-file-path=" + file);
  }

  @Override
  Outcome formatWith(Installation tool, Source source, Context context) throws ToolException {
    Outcome printed = super.formatWith(tool, source, context);
    return BiomeOutput.intact(printed, source, tool.command("check", "--colors=off"), context);
  }

  /** For a type that it does not know, Biome succeeds with a remark and no content. */
  @Override
  boolean ignored(Source source, CommandResult result) {
    return result.stderr().contains("The content was not fixed")
        || (printedNothing(source, result) && !result.stderr().isBlank());
  }
}
