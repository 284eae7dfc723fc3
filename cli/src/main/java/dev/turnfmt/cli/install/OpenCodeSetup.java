package dev.turnfmt.cli.install;

import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.settings.SettingsFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * Installs an OpenCode plugin that loads the adapter from this installation, if that still exists.
 */
final class OpenCodeSetup extends LoaderSetup {
  /** OpenCode takes every export for a plugin, so there is only one. */
  private static final String ENTRY_POINT =
      """
      export const Turnfmt = async (input) =>
        existsSync(adapter) ? (await import(adapter)).createHooks(input, launcher) : {};
      """;

  OpenCodeSetup(Invocation invocation) {
    super(invocation, ENTRY_POINT, "opencode/plugin.ts");
  }

  @Override
  public String name() {
    return "OpenCode";
  }

  @Override
  public List<Floor> floors() {
    return List.of(Floor.lacking("1.15.13", "it does not wait for the settle when it exits"));
  }

  @Override
  public List<String> nextSteps(Level level) {
    return List.of("Restart OpenCode, and run 'turnfmt trust' in each project to be formatted.");
  }

  @Override
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    // A later file overrides an earlier one.
    for (Path folder :
        List.of(userDirectory(), invocation.cwd(), invocation.cwd().resolve(".opencode"))) {
      for (String name : List.of("opencode.json", "opencode.jsonc")) {
        Path file = folder.resolve(name);
        JsonNode formatter = new SettingsFile(file).readLeniently().path("formatter");
        if (formatter.isObject() || formatter.asBoolean(false)) {
          warnings.add("OpenCode formats files too. Set \"formatter\" to false in " + file + ".");
        } else if (formatter.isBoolean()) {
          warnings.clear();
        }
      }
    }
    return warnings;
  }

  @Override
  Loader loader(Level level) {
    Path base = level == Level.PROJECT ? invocation.cwd().resolve(".opencode") : userDirectory();
    return new Loader(base.resolve("plugins/turnfmt.js"));
  }

  private Path userDirectory() {
    String configured = invocation.env().getOrDefault("XDG_CONFIG_HOME", "");
    Path configHome =
        configured.isEmpty()
            ? invocation.user().home().resolve(".config")
            : invocation.cwd().resolve(configured);
    return configHome.resolve("opencode");
  }
}
