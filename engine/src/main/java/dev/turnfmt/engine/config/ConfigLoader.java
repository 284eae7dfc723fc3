package dev.turnfmt.engine.config;

import dev.turnfmt.platform.UserDirs;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Reads the config files on every call, and parses them only when their content is new. */
public final class ConfigLoader {
  private static final int MAX_REMEMBERED = 64;

  private record Request(Path cwd, HostConfig host) {}

  private final KnownNames known;
  private final Map<Request, LoadedConfig> remembered = new ConcurrentHashMap<>();

  public ConfigLoader(KnownNames known) {
    this.known = known;
  }

  public LoadedConfig load(Path cwd, UserDirs user, HostConfig host) {
    ConfigSources sources = ConfigSources.read(cwd, user, host);
    Request request = new Request(cwd, host);
    LoadedConfig loaded = remembered.get(request);
    if (loaded == null || !loaded.sources().equals(sources)) {
      loaded = LoadedConfig.of(sources, known);
      if (remembered.size() >= MAX_REMEMBERED) {
        remembered.clear();
      }
      remembered.put(request, loaded);
    }
    return loaded;
  }
}
