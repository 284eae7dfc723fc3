package dev.turnfmt.cli.daemon;

import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.cli.runtime.Installation;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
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
    addJars(installation.plugins().toFile(), 0, files);
    addJars(usersPlugins.toFile(), 1, files);
    return new Build(files);
  }

  private static void addJars(File folder, int depth, List<Stamp> files) {
    String[] names = requireNonNullElse(folder.list(), new String[0]);
    Arrays.sort(names);
    for (String name : names) {
      if (name.endsWith(".jar")) {
        files.add(new Stamp(new File(folder, name)));
      } else if (depth > 0) {
        addJars(new File(folder, name), depth - 1, files);
      }
    }
  }
}
