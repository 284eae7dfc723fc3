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
    try (Providers providers = Providers.ofJars(jars)) {
      return providers.plugins().stream()
          .flatMap(
              plugin ->
                  plugin
                      .jar()
                      .map(
                          jar ->
                              new PluginInfo(
                                  plugin.id(),
                                  plugin.version(),
                                  jar,
                                  plugin.contributions(),
                                  plugin.problems()))
                      .stream())
          .toList();
    }
  }
}
