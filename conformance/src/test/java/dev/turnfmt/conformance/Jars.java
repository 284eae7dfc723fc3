package dev.turnfmt.conformance;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Gives a scratch user the jars of a release, where Maven or Gradle would have left them. */
final class Jars {
  /** Runs Maven offline, on the repository of {@link #withMaven}. */
  static final String MAVEN = "mvn -B -q -o -Dmaven.repo.local=\"$REPOSITORY\" ";

  /** Runs a main class of the release. */
  static final String JAVA =
      "java -XX:TieredStopAtLevel=1 $(for p in api code file main parser tree util; do"
          + " echo --add-exports=jdk.compiler/com.sun.tools.javac.$p=ALL-UNNAMED; done) ";

  private Jars() {}

  /** The oldest releases of a tool that parses with javac, or with Kotlin's compiler, need this. */
  static void assumeJdkSuits(Release release) {
    List<Release> all = Release.of(release.tool());
    assumeTrue(
        Runtime.version().feature() == 17 || release.equals(all.get(all.size() - 1)),
        release + " needs JDK 17");
  }

  static void inMavenRepository(Scratch project, Release release) {
    withMaven(project, release, project.home.resolve(".m2/repository"));
    project.env.put("CLASSPATH", classPath(release));
  }

  static void withMaven(Scratch project, Release release, Path repository) {
    project.link(repository, release.folder().resolve("repository"));
    project.env.put("REPOSITORY", repository.toString());
    project.link(project.bin.resolve("mvn"), RealTools.program("mvn"));
    project.env.put("JAVA_HOME", System.getProperty("java.home"));
    project.env.put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
  }

  /** The cache gets no jars but the release's own, and is not in the usual place. */
  static void inGradleCache(Scratch project, Release release) {
    Path home = project.top.resolve("gradle-home");
    project.env.put("GRADLE_USER_HOME", home.toString());
    project.env.put("CLASSPATH", classPath(release));
    try (Stream<Path> files = Files.walk(release.folder().resolve("repository").toRealPath())) {
      Path repository = release.folder().resolve("repository").toRealPath();
      List<Path> jars = Stream.of(classPath(release).split(":")).map(Path::of).toList();
      files
          .filter(file -> file.toString().endsWith(".pom") || jars.contains(file))
          .forEach(file -> project.link(home.resolve(inGradle(repository.relativize(file))), file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String inGradle(Path inMaven) {
    int name = inMaven.getNameCount() - 1;
    return "caches/modules-2/files-2.1/%s/%s/%x/%s"
        .formatted(
            inMaven.subpath(0, name - 2).toString().replace('/', '.'),
            inMaven.subpath(name - 2, name),
            inMaven.hashCode(),
            inMaven.getName(name));
  }

  /** Returns what Maven itself resolved for the release's last package. */
  private static String classPath(Release release) {
    try {
      return Files.readString(release.folder().resolve("classpath"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a project's POM, with more elements at its top and in its build. */
  static String pom(String name, String elements, String build) {
    return """
    <project xmlns="http://maven.apache.org/POM/4.0.0">
      <modelVersion>4.0.0</modelVersion>
      <groupId>sample</groupId><artifactId>%s</artifactId><version>1</version>
      %s
      <build>%s</build>
    </project>
    """
        .formatted(name, elements, build);
  }

  /** Returns a {@code plugins} element with one plugin. */
  static String plugin(String group, String name, String version, String configuration) {
    return """
    <plugins><plugin>
      <groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version>
      <configuration>%s</configuration>
    </plugin></plugins>
    """
        .formatted(group, name, version, configuration);
  }
}
