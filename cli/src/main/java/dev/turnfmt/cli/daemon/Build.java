package dev.turnfmt.cli.daemon;

import dev.turnfmt.cli.runtime.Installation;
import dev.turnfmt.platform.FileTree;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The size and time of each file that a daemon runs from, so that it notices an upgrade. */
record Build(List<Stamp> files) {
  private record Stamp(File file, long size, long modified) {
    Stamp(File file) {
      this(file, file.length(), file.lastModified());
    }
  }

  /** An installation is replaced as a whole, so one of its libraries stands for all. */
  static Build of(Path java, Installation installation, Path usersPlugins) {
    List<Stamp> files = new ArrayList<>();
    files.add(new Stamp(java.toFile()));
    files.add(new Stamp(installation.directory().resolve("lib/turnfmt-cli.jar").toFile()));
    addJars(installation.plugins(), 0, files);
    addJars(usersPlugins, 1, files);
    return new Build(files);
  }

  private static void addJars(Path folder, int depth, List<Stamp> files) {
    for (File entry : FileTree.entries(folder).sorted().toList()) {
      if (entry.getName().endsWith(".jar")) {
        files.add(new Stamp(entry));
      } else if (depth > 0) {
        addJars(entry.toPath(), depth - 1, files);
      }
    }
  }
}
