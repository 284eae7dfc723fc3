package dev.turnfmt.engine.store;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.base.Digests;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.PrivateFiles;
import dev.turnfmt.platform.UserDirs;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;

/** The folders in which tools keep their caches, one for each tool and folder of a project. */
public record ToolCaches(UserDirs user) {
  private static final Duration LIFE = Duration.ofDays(30);

  /** Returns a cache, and marks it as used. Making a new one drops those that have gone unused. */
  public Path folderFor(String tool, Path folder) throws ToolException {
    Path all = user.cache().resolve("tools");
    Path cache = all.resolve(Digests.hex(tool + "\n" + folder));
    if (!cache.toFile().setLastModified(System.currentTimeMillis())) {
      FileTree.entries(all).map(File::toPath).forEach(ToolCaches::dropIfUnused);
    }
    try {
      return PrivateFiles.directory(cache);
    } catch (IOException e) {
      throw ToolException.unavailable(
          "its cache cannot be made ("
              + FileTree.describe(e)
              + "); point XDG_CACHE_HOME at a writable directory");
    }
  }

  private static void dropIfUnused(Path cache) {
    try {
      if (FileTree.isOlder(cache, LIFE)) {
        FileTree.delete(cache);
      }
    } catch (IOException | UncheckedIOException ignored) {
      // Another session is dropping it, or the next one will try again.
    }
  }
}
