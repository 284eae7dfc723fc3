package dev.turnfmt.formatters.builtin.embedded.pins;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.builds.Folders;
import dev.turnfmt.commands.builds.GradleProject;
import dev.turnfmt.commands.jars.Caches;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds what the Maven or Gradle build around a folder says of a formatter. */
public final class Builds {
  private Builds() {}

  /** Returns the uses of a formatter in the nearest build that has any. */
  public static List<Pin> pins(Product product, Path folder, Caches caches) throws ToolException {
    for (Path each : Folders.upward(folder)) {
      List<Pin> pins = new ArrayList<>(MavenBuild.pins(product, each, caches));
      GradleProject.read(each).ifPresent(it -> pins.addAll(new GradleBuild(it).pins(product)));
      if (!pins.isEmpty()) {
        return pins;
      }
    }
    return List.of();
  }
}
