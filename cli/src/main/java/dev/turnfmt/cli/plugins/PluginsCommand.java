package dev.turnfmt.cli.plugins;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.terminal.Style;
import dev.turnfmt.engine.setup.PluginInfo;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Lists, installs and removes plugins. */
@Command(
    name = "plugins",
    synopsisSubcommandLabel = "COMMAND",
    description = {
      "List, add or remove plugins.",
      "Yours are kept in turnfmt/plugins under XDG_DATA_HOME, or ~/.local/share."
    })
public final class PluginsCommand {
  private final Invocation invocation;
  private final UserPlugins plugins;

  public PluginsCommand(Invocation invocation) {
    this.invocation = invocation;
    this.plugins =
        new UserPlugins(invocation.installation().plugins(), invocation.user().plugins());
  }

  @Command(description = "Show each plugin, what it contributes, and what could not be loaded.")
  int list() {
    List<PluginInfo> all = plugins.load();
    all.forEach(this::print);
    long troubled = all.stream().filter(plugin -> !plugin.problems().isEmpty()).count();
    if (troubled > 0) {
      invocation
          .err()
          .println(
              invocation.errStyle().yellow("turnfmt: ")
                  + (troubled == 1 ? "1 plugin needs" : troubled + " plugins need")
                  + " attention; upgrade with `turnfmt plugins add JAR`, or run `turnfmt plugins"
                  + " remove ID`");
    }
    return ExitCode.OK;
  }

  @Command(
      description = {
        "Install a plugin, or upgrade the one of the same id.",
        "Its code runs at once, with your rights, to check that it loads."
      })
  int add(
      @Parameters(
              paramLabel = "JAR",
              description =
                  "The plugin. Jars in a folder beside it, named after its id, are its libraries.")
          Path jar)
      throws IOException {
    print(plugins.add(invocation.cwd().resolve(jar)));
    invocation
        .out()
        .println("Installed. Restart Pi or OpenCode to use it there; hooks need no restart.");
    return ExitCode.OK;
  }

  @Command(description = "Remove a plugin that you added, with its libraries.")
  int remove(
      @Parameters(paramLabel = "ID", description = "The plugin's id, or the name of its jar.")
          String name)
      throws IOException {
    plugins.remove(name).forEach(jar -> invocation.out().println(Visible.line("Removed " + jar)));
    return ExitCode.OK;
  }

  private void print(PluginInfo plugin) {
    Style style = invocation.outStyle();
    PrintStream out = invocation.out();
    out.println(
        style.bold(Visible.line((plugin.id() + " " + plugin.version()).strip()))
            + (plugins.isBundled(plugin) ? " (bundled)" : "")
            + "  "
            + style.dim(Visible.line(plugin.jar().toString())));
    plugin.contributions().forEach(contribution -> out.println("  " + Visible.line(contribution)));
    plugin
        .problems()
        .forEach(problem -> out.println("  " + style.yellow("! ") + Visible.entry(problem)));
  }
}
