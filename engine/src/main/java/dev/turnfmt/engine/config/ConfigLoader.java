package dev.turnfmt.engine.config;

import dev.turnfmt.platform.UserDirs;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Reads the config files on every call, and parses them only when their content is new. */
public final class ConfigLoader {
  private static final int REMEMBERED_DIRECTORIES = 64;

  private final KnownNames known;
  private final Map<Path, LoadedConfig> byDirectory = new ConcurrentHashMap<>();

  public ConfigLoader(KnownNames known) {
    this.known = known;
  }

  public LoadedConfig load(Path cwd, UserDirs user) {
    ConfigSources sources = ConfigSources.read(cwd, user);
    LoadedConfig loaded = byDirectory.get(cwd);
    if (loaded == null || !loaded.sources().equals(sources)) {
      loaded = LoadedConfig.of(sources, known);
      if (byDirectory.size() >= REMEMBERED_DIRECTORIES) {
        byDirectory.clear();
      }
      byDirectory.put(cwd, loaded);
    }
    return loaded;
  }
}
