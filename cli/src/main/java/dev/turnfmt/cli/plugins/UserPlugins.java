package dev.turnfmt.cli.plugins;

import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.engine.setup.PluginInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Decides what may enter and leave the person's plugin folder. The bundled one is only read. */
record UserPlugins(Path bundled, Path folder) {
  List<PluginInfo> load() {
    return PluginInfo.load(
        Stream.of(bundled, folder).flatMap(each -> PluginInfo.jarsIn(each).stream()).toList());
  }

  boolean isBundled(PluginInfo plugin) {
    return bundled.equals(plugin.jar().getParent());
  }

  /** Installs a jar that loads without a problem beside the other plugins. */
  PluginInfo add(Path jar) throws IOException {
    if (!Files.isRegularFile(jar)) {
      throw new Refusal(jar + " is not a file; name a plugin's jar");
    }
    String id = requireLoads(List.of(), jar).id();
    Path target = folder.resolve(id + ".jar");
    List<Path> others = new ArrayList<>();
    List<Path> superseded = new ArrayList<>();
    for (PluginInfo plugin : load()) {
      boolean sameId = plugin.id().equals(id);
      if (sameId && isBundled(plugin)) {
        throw notInstalled(jar, id + " is the id of a bundled plugin; give it another Plugin-Id");
      } else if (!sameId && plugin.jar().equals(target)) {
        throw notInstalled(
            jar, target + " holds the plugin " + plugin.id() + "; rename or remove that file");
      }
      (sameId ? superseded : others).add(plugin.jar());
    }
    PluginInfo added = requireLoads(others, jar);

    PluginFiles.install(jar, folder, id);
    superseded.remove(target);
    for (Path older : superseded) {
      Files.delete(older);
    }
    return new PluginInfo(id, added.version(), target, added.contributions(), List.of());
  }

  /** Returns the jars that were removed. The name is only compared, and never used as a path. */
  List<Path> remove(String name) throws IOException {
    List<PluginInfo> all = load();
    List<PluginInfo> named =
        all.stream()
            .filter(
                plugin ->
                    plugin.id().equals(name)
                        || String.valueOf(plugin.jar().getFileName()).equals(name))
            .toList();
    List<PluginInfo> leaving = named.stream().filter(plugin -> !isBundled(plugin)).toList();
    if (leaving.isEmpty()) {
      throw new Refusal(
          named.isEmpty()
              ? "no plugin is called \"" + name + "\"; `turnfmt plugins list` shows the ids"
              : name
                  + " is bundled with turnfmt and cannot be removed; its tools run only where a"
                  + " chain names them");
    }
    for (PluginInfo plugin : leaving) {
      Files.delete(plugin.jar());
      boolean librariesInUse =
          all.stream()
              .anyMatch(
                  other ->
                      other.id().equals(plugin.id())
                          && !isBundled(other)
                          && !leaving.contains(other));
      if (!librariesInUse) {
        PluginFiles.deleteLibraries(folder, plugin.id());
      }
    }
    return leaving.stream().map(PluginInfo::jar).toList();
  }

  private static PluginInfo requireLoads(List<Path> others, Path jar) {
    PluginInfo plugin =
        PluginInfo.load(Stream.concat(others.stream(), Stream.of(jar)).toList()).get(others.size());
    if (!plugin.problems().isEmpty()) {
      throw notInstalled(jar, String.join("\n  and ", plugin.problems()));
    }
    return plugin;
  }

  private static Refusal notInstalled(Path jar, String reason) {
    return new Refusal(jar + " was not installed: " + reason);
  }
}
