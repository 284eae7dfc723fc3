package dev.turnfmt.commands.jars;

import dev.turnfmt.commands.Versions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where Maven and Gradle keep what they fetched. Jars from here run in turnfmt's own process, so a
 * project has no say in the places: {@code .mvn/maven.config} is not read, and a cache inside the
 * project does not count.
 */
public record Caches(Optional<Path> maven, Optional<Path> gradle) {
  private static final Pattern MOVED_BY_OPTION =
      Pattern.compile("-Dmaven\\.repo\\.local=[\"']?([^\\s\"']+)");
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{(?:user\\.home|env\\.(\\w+))}");

  /** Returns the user's caches, for work on the project in a folder. */
  public static Caches of(Function<String, Optional<String>> environment, Path project) {
    Optional<String> home = environment.apply("HOME");
    Optional<String> maven =
        Stream.of("MAVEN_ARGS", "MAVEN_OPTS")
            .flatMap(name -> environment.apply(name).stream())
            .flatMap(options -> MOVED_BY_OPTION.matcher(options).results())
            .map(found -> found.group(1))
            .findFirst()
            .or(() -> home.flatMap(folder -> inSettings(folder, environment)))
            .or(() -> home.map(folder -> folder + "/.m2/repository"));
    Optional<String> gradle =
        environment
            .apply("GRADLE_USER_HOME")
            .filter(folder -> !folder.isEmpty())
            .or(() -> home.map(folder -> folder + "/.gradle"))
            .map(folder -> folder + "/caches/modules-2/files-2.1");
    return new Caches(
        maven.flatMap(folder -> outside(project, folder)),
        gradle.flatMap(folder -> outside(project, folder)));
  }

  private static Optional<String> inSettings(
      String home, Function<String, Optional<String>> environment) {
    return Xml.read(Path.of(home, ".m2/settings.xml"))
        .flatMap(settings -> settings.value("localRepository"))
        .filter(folder -> !folder.isEmpty())
        .map(VARIABLE::matcher)
        .map(
            folder ->
                folder.replaceAll(
                    it ->
                        Matcher.quoteReplacement(
                            it.group(1) == null
                                ? home
                                : environment.apply(it.group(1)).orElse(it.group()))));
  }

  private static Optional<Path> outside(Path project, String folder) {
    try {
      Path cache = Path.of(folder).toRealPath();
      Path top = project.toRealPath();
      // A home folder that is itself a work tree is the user's own.
      boolean isHome = Path.of(System.getProperty("user.home")).startsWith(top);
      return Optional.of(cache).filter(it -> isHome || !it.startsWith(top));
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  public Optional<Path> jar(Artifact artifact) {
    return file(artifact, ".jar");
  }

  Optional<Path> pom(Artifact artifact) {
    return file(artifact, ".pom");
  }

  /** Returns the jar of the next newer version, to which Gradle may have raised a dependency. */
  Optional<Path> raisedJar(Artifact artifact) {
    return gradle.filter(any -> artifact.isWellFormed()).stream()
        .flatMap(cache -> list(cache.resolve(artifact.group()).resolve(artifact.name())).stream())
        .map(folder -> String.valueOf(folder.getFileName()))
        .filter(version -> Versions.isBefore(artifact.version(), version))
        .sorted((a, b) -> Boolean.compare(Versions.isBefore(b, a), Versions.isBefore(a, b)))
        .flatMap(version -> jar(Artifact.of(artifact.module(), version)).stream())
        .findFirst();
  }

  private Optional<Path> file(Artifact artifact, String suffix) {
    if (!artifact.isWellFormed()) {
      return Optional.empty();
    }
    String below = "/" + artifact.name() + "/" + artifact.version();
    Stream<Path> inMaven =
        maven.stream().map(cache -> cache.resolve(artifact.group().replace('.', '/') + below));
    // Gradle gives each file a folder that is named by its checksum.
    Stream<Path> inGradle =
        gradle.stream().flatMap(cache -> list(cache.resolve(artifact.group() + below)).stream());
    return Stream.concat(inMaven, inGradle)
        .map(folder -> folder.resolve(artifact.name() + "-" + artifact.version() + suffix))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    } catch (IOException absent) {
      return List.of();
    }
  }
}
