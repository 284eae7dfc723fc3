package dev.turnfmt.conformance;

import dev.turnfmt.commands.Versions;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One version of a tool: a line in {@code conformance/versions/}. */
record Release(String tool, String version) {
  /** Returns a tool's versions, the oldest first. */
  static List<Release> of(String tool) {
    List<Release> releases = new ArrayList<>();
    try (Stream<Path> lists = Files.list(RealTools.CHECKOUT.resolve("conformance/versions"))) {
      for (Path list : lists.toList()) {
        Files.readAllLines(list).stream()
            .map(line -> line.split(" +", 3))
            .filter(words -> words[0].equals(tool))
            .forEach(words -> releases.add(new Release(tool, words[1])));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (releases.isEmpty()) {
      throw new IllegalArgumentException(tool + " has no line in conformance/versions/");
    }
    return releases;
  }

  /** Returns those of a tool's versions that {@code scripts/test-tools} was asked for. */
  static Stream<Release> selected(String tool) {
    String wanted = System.getProperty("conformance.tools", "");
    return of(tool).stream()
        .filter(release -> wanted.isBlank() || List.of(wanted.split(" ")).contains(tool));
  }

  boolean isBefore(String other) {
    return Versions.isBefore(version, other);
  }

  /** Returns where it is installed; if it is not, the test is skipped. */
  Path folder() {
    Path folder = RealTools.CHECKOUT.resolve(".tools/versions/" + tool + "-" + version);
    RealTools.require(
        Files.exists(folder.resolve("installed")),
        this + " is not installed",
        "scripts/install-versions");
    return folder;
  }

  /** Gives a project its packages as {@code node_modules}, or its programs on the {@code PATH}. */
  void installIn(Scratch project) {
    Path modules = folder().resolve("node_modules");
    if (Files.isDirectory(modules)) {
      project.use("node").link(project.path("node_modules"), modules);
    }
    Path programs =
        Files.isDirectory(modules) ? project.path("node_modules/.bin") : folder().resolve("bin");
    // Some of conda's launchers find their program by it.
    project.env.put("CONDA_PREFIX", folder().toString());
    project.env.put("PATH", programs + ":" + project.env.get("PATH"));
  }

  @Override
  public String toString() {
    return tool + " " + version;
  }
}
