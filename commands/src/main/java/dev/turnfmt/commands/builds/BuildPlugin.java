package dev.turnfmt.commands.builds;

import dev.turnfmt.commands.jars.Artifact;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A plugin through which a build runs a formatter.
 *
 * @param module its {@code group:name}
 * @param gradleId empty for one of Maven's
 * @param task the goal or task that fetches the formatter
 */
public record BuildPlugin(String module, String gradleId, String task) {
  /** Returns the name by which builds know it. */
  public String title() {
    return gradleId.isEmpty() ? artifact("").name() : gradleId;
  }

  public Artifact artifact(String version) {
    return Artifact.of(module, version);
  }

  /** Says how to run its task for a folder, through the project's wrapper if it has one. */
  public String command(Path folder) {
    boolean maven = gradleId.isEmpty();
    String wrapper = maven ? "mvnw" : "gradlew";
    Optional<Path> wrapped =
        Folders.upward(folder).stream().filter(it -> Folders.holds(it, wrapper)).findFirst();
    Path top = folder;
    for (Path each : Folders.upward(folder)) {
      top = (maven ? Folders.holds(each, "pom.xml") : GradleFiles.isProject(each)) ? each : top;
    }
    String program = wrapped.isPresent() ? "./" + wrapper : maven ? "mvn" : "gradle";
    return "`%s %s` in %s".formatted(program, task, wrapped.orElse(top));
  }

  /** Says that a formatter cannot be had without a version of this plugin, and how to fetch it. */
  public String unfetched(String formatter, String version, Path folder) {
    return "%s depends on %s %s, which is in neither the local Maven repository nor Gradle's cache; run %s"
        .formatted(formatter, title(), version, command(folder));
  }
}
