package dev.turnfmt.engine.setup;

import dev.turnfmt.engine.plugins.PluginJars;
import dev.turnfmt.engine.plugins.Providers;
import java.nio.file.Path;
import java.util.List;

/**
 * What loading one plugin jar gave, for the {@code plugins} commands.
 *
 * @param id the manifest's, or the file's name without {@code .jar} if that cannot be read
 * @param contributions such as {@code formatter prettier}
 * @param problems what was left out, and why
 */
public record PluginInfo(
    String id, String version, Path jar, List<String> contributions, List<String> problems) {
  /** Returns the jars directly in a folder, in the order in which they load. */
  public static List<Path> jarsIn(Path folder) {
    return PluginJars.jarsIn(folder);
  }

  /** Loads jars together, as an engine would, and describes each in the same order. */
  public static List<PluginInfo> load(List<Path> jars) {
    try (Providers providers = new Providers(List.of(), jars)) {
      return providers.plugins().stream().map(PluginInfo::of).toList();
    }
  }

  private static PluginInfo of(Providers.Plugin plugin) {
    PluginJars.Jar jar = plugin.jar();
    return new PluginInfo(
        jar.id(), jar.version(), jar.file(), plugin.contributions(), plugin.problems());
  }
}
