package dev.turnfmt.engine.history;

import dev.turnfmt.engine.config.ConfigSources;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;

/** Says which folders share a history and a pause. */
public final class Scope {
  private Scope() {}

  /**
   * Returns the top of the work tree, since an agent that starts there edits below nested configs
   * too. Outside git it is the nearest folder with a config, so that any folder below finds it.
   */
  public static Path of(ConfigSources project) {
    return project
        .workTree()
        .or(() -> FileTree.upward(project.root()).filter(ConfigSources::holdsConfig).findFirst())
        .orElse(project.root());
  }
}
