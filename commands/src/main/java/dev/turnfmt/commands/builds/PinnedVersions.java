package dev.turnfmt.commands.builds;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.jars.Artifact;
import dev.turnfmt.commands.jars.Caches;
import dev.turnfmt.commands.jars.Library;
import dev.turnfmt.commands.jars.Loaders;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the version that the build around a folder takes of a tool that is known by name alone. */
public record PinnedVersions(Path folder, Caches caches, Loaders loaders) {
  private static final Pattern STEP = Pattern.compile("\\w+");
  private static final Pattern MODULE = Pattern.compile("[\\w.-]+:[\\w.-]+");
  private static final Pattern GRADLE_ID = Pattern.compile("[\\w.-]+");

  /**
   * Returns the version of the first name that the nearest build with any of them uses.
   *
   * @param names Spotless's steps, modules as {@code group:name}, and ids of Gradle plugins
   */
  public Optional<String> of(List<String> names) throws ToolException {
    List<String> inMaven = names.stream().flatMap(name -> mavenName(name).stream()).toList();
    for (Path each : Folders.upward(folder)) {
      Optional<MavenModule> maven = MavenModule.read(each, inMaven, caches);
      Optional<GradleProject> gradle = GradleProject.read(each);
      for (String name : names) {
        Optional<String> version = maven.isPresent() ? in(maven.get(), name) : Optional.empty();
        if (version.isEmpty() && gradle.isPresent()) {
          version = in(gradle.get(), name);
        }
        if (version.isPresent()) {
          return version;
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<String> mavenName(String name) {
    if (STEP.matcher(name).matches()) {
      return Optional.of(Spotless.MAVEN.title());
    } else if (MODULE.matcher(name).matches()) {
      return Optional.of(Artifact.of(name, "").name());
    } else if (GRADLE_ID.matcher(name).matches()) {
      return Optional.empty();
    }
    throw new IllegalArgumentException(
        "\"" + name + "\" is no Spotless step, group:name or id of a Gradle plugin");
  }

  private Optional<String> in(MavenModule maven, String name) throws ToolException {
    if (!STEP.matcher(name).matches()) {
      Optional<MavenModule.Element> use = maven.declarations(name).findFirst();
      return use.isEmpty() ? Optional.empty() : shown(maven.version(name), name, use.get().file());
    }
    Optional<MavenModule.Step> step = maven.spotlessSteps(name).stream().findFirst();
    if (step.isEmpty()) {
      return Optional.empty();
    }
    String written = step.get().settings().get("version");
    return written != null
        ? shown(written, name, step.get().file())
        : defaultOf(name, step.get().file(), Spotless.MAVEN, maven.version(Spotless.MAVEN));
  }

  private Optional<String> in(GradleProject gradle, String name) throws ToolException {
    if (!STEP.matcher(name).matches()) {
      String version = gradle.version(name);
      Optional<Path> use = gradle.scriptsUsing(name).findFirst();
      return use.isEmpty() ? Optional.empty() : shown(version, name, use.get());
    }
    Optional<GradleProject.Step> step = gradle.spotlessSteps(name).stream().findFirst();
    if (step.isEmpty()) {
      return Optional.empty();
    }
    Optional<String> written = step.get().version();
    return written.isPresent()
        ? shown(written.get(), name, step.get().file())
        : defaultOf(name, step.get().file(), Spotless.GRADLE, gradle.version(Spotless.GRADLE));
  }

  private Optional<String> defaultOf(String step, Path file, BuildPlugin plugin, String version)
      throws ToolException {
    if (!Artifact.isVersion(version)) {
      throw unshown(version, step, file);
    }
    Spotless spotless =
        Spotless.of(plugin.artifact(version), caches, loaders)
            .orElseThrow(() -> ToolException.missing(plugin.unfetched(step, version, folder)));
    try {
      return shown(spotless.defaultVersion(step), step, file);
    } catch (ReflectiveOperationException | LinkageError e) {
      throw ToolException.missing(
          "Spotless %s does not say which version of %s it takes (%s); write the version out in %s"
              .formatted(version, step, Library.thrown(e), file));
    }
  }

  private static Optional<String> shown(String version, String name, Path file)
      throws ToolException {
    if (!Artifact.isVersion(version)) {
      throw unshown(version, name, file);
    }
    return Optional.of(version);
  }

  private static ToolException unshown(String written, String name, Path file) {
    return ToolException.missing(
        "%s does not show which version of %s it takes%s; write the version out there"
            .formatted(file, name, written.isEmpty() ? "" : " (\"" + written + "\")"));
  }
}
