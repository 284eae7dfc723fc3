package dev.turnfmt.cli.daemon;

import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.platform.UserDirs;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Says which turnfmt, JDK and plugins a process runs, so that a daemon serves only its like. */
final class Build {
  private Build() {}

  /**
   * The client names the places, and leaves the looking at files to the daemon, whose code is warm.
   */
  static List<String> places(Map<String, String> env) throws IOException {
    return List.of(
        new File(System.getProperty("turnfmt.home", "")).getCanonicalPath(),
        System.getProperty("java.home"),
        System.getProperty("java.runtime.version"),
        UserDirs.of(env).plugins().toString());
  }

  /** Describes the jars at those places as they are now. */
  static List<String> describe(List<String> places) {
    List<String> description = new ArrayList<>(places);
    for (File folder :
        List.of(
            new File(places.get(0), "lib"),
            new File(places.get(0), "plugins"),
            new File(places.get(3)))) {
      addJars(folder, 1, description);
    }
    return description;
  }

  private static void addJars(File folder, int depth, List<String> description) {
    File[] entries = requireNonNullElse(folder.listFiles(), new File[0]);
    Arrays.sort(entries);
    for (File entry : entries) {
      if (entry.getName().endsWith(".jar")) {
        description.add(entry + " " + entry.length() + " " + entry.lastModified());
      } else if (depth > 0) {
        addJars(entry, depth - 1, description);
      }
    }
  }
}
