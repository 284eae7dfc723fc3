package dev.turnfmt.cli.install;

import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.settings.SettingsFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Installs a Pi extension that loads the adapter from this installation, if that still exists. */
final class PiSetup extends LoaderSetup {
  private static final String RIVAL = "pi-autoformat";
  private static final String ENTRY_POINT =
      """
      export default async function turnfmt(pi: unknown) {
        if (existsSync(adapter)) (await import(adapter)).register(pi, launcher);
      }
      """;

  PiSetup(Invocation invocation) {
    super(invocation, ENTRY_POINT, "pi/extension.ts");
  }

  @Override
  public String name() {
    return "Pi";
  }

  @Override
  public List<Floor> floors() {
    return List.of(
        Floor.lacking(
            "0.87.0", "the model is not told what was formatted after a turn, or what failed"));
  }

  @Override
  public List<String> nextSteps(Level level) {
    String reload = "Start Pi, or type /reload in one that is running.";
    return level == Level.USER
        ? List.of(reload)
        : List.of(reload, "Pi loads the file once it trusts this project.");
  }

  @Override
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    for (Level level : Level.values()) {
      Path settings = base(level).resolve("settings.json");
      JsonNode tree = new SettingsFile(settings).readLeniently();
      for (String list : List.of("packages", "extensions")) {
        for (JsonNode item : tree.path(list)) {
          String source = (item.isObject() ? item.path("source") : item).asString("");
          // A leading ! or - turns an extension off.
          if (source.contains(RIVAL) && !source.startsWith("!") && !source.startsWith("-")) {
            warnings.add(
                RIVAL + " formats files too. Remove " + source + " from " + settings + ".");
          }
        }
      }
      // The folder alone proves nothing: it also holds the config that turnfmt reads.
      Path extension = base(level).resolve("extensions").resolve(RIVAL);
      Stream.of(
              RIVAL + ".ts",
              RIVAL + ".js",
              RIVAL + "/index.ts",
              RIVAL + "/index.js",
              RIVAL + "/package.json")
          .map(extension::resolveSibling)
          .filter(Files::exists)
          .findFirst()
          .ifPresent(code -> warnings.add(RIVAL + " formats files too. Remove " + code + "."));
    }
    return warnings;
  }

  @Override
  Loader loader(Level level) {
    return new Loader(base(level).resolve("extensions/turnfmt.ts"));
  }

  private Path base(Level level) {
    // Pi looks for a project's extensions in its working directory only.
    return level == Level.PROJECT
        ? invocation.cwd().resolve(".pi")
        : invocation.user().piAgent(invocation.cwd());
  }
}
