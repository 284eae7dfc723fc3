package dev.turnfmt.testkit;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Catalogue;
import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandTool;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What the tests ask for by id. */
public final class ProvidedTools implements Catalogue {
  @Override
  public List<Tool> tools(CommandTool.Factory commands) {
    return List.of(
        commands.of("tr", "tr", "install tr").withoutVersion().stdin("a-z", "A-Z").formatter(),
        commands
            .of("tr-of-path", "sh", "install sh")
            .withoutVersion()
            .stdin("-c", "tr a-z A-Z <\"$0\"", "{path}")
            .formatter());
  }

  @Override
  public List<Tool> tools() {
    return List.of(
        new Shout(),
        new NoTabs(),
        named(
            "reader",
            Shout.each((source, context) -> Shout.upper(Files.readString(source.path())))),
        named(
            "writer", Shout.after((file, context) -> Files.write(file, Files.readAllBytes(file)))),
        named("asker", Shout.availableAfter((file, context) -> context.run(Command.of("true")))),
        named("starter", Shout.availableAfter((file, context) -> Shout.startProcess())));
  }

  private static Formatter named(String id, Formatter formatter) {
    return new Shout() {
      @Override
      public String id() {
        return id;
      }

      @Override
      public Availability availability(Path file, Context context) {
        return formatter.availability(file, context);
      }

      @Override
      public List<Outcome> format(List<Source> sources, Context context) throws ToolException {
        return formatter.format(sources, context);
      }
    };
  }
}
