package dev.turnfmt.commands.builds;

import dev.turnfmt.commands.jars.Artifact;
import dev.turnfmt.commands.jars.Caches;
import dev.turnfmt.commands.jars.Library;
import dev.turnfmt.commands.jars.Loaders;
import dev.turnfmt.commands.jars.Pom;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The library of a build's own Spotless. */
public record Spotless(Path jar, Library library) {
  public static final BuildPlugin MAVEN =
      new BuildPlugin("com.diffplug.spotless:spotless-maven-plugin", "", "spotless:check");
  public static final BuildPlugin GRADLE =
      new BuildPlugin(
          "com.diffplug.spotless:spotless-plugin-gradle", "com.diffplug.spotless", "spotlessCheck");

  private static final String LIBRARY = "com.diffplug.spotless:spotless-lib";

  /** Returns the one that a version of either plugin brings, if the build has fetched it. */
  public static Optional<Spotless> of(Artifact plugin, Caches caches, Loaders loaders) {
    return Pom.versionNeededBy(plugin, LIBRARY, caches)
        .flatMap(version -> caches.jar(Artifact.of(LIBRARY, version)))
        .map(jar -> new Spotless(jar, loaders.of(List.of(jar))));
  }

  /** A step's default changes with Spotless's own version and with the JDK, so it is asked. */
  public String defaultVersion(String step) throws ReflectiveOperationException {
    return (String) Library.call(library.type(classOf(step)), "defaultVersion");
  }

  /** A step's class has the step's name in another case, in the package of its language. */
  private String classOf(String step) throws ClassNotFoundException {
    Pattern path =
        Pattern.compile("(?i)com/diffplug/spotless/\\w+/" + Pattern.quote(step) + "Step\\.class");
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream()
          .map(ZipEntry::getName)
          .filter(path.asMatchPredicate())
          .map(name -> name.replace(".class", "").replace('/', '.'))
          .findFirst()
          .orElseThrow(() -> new ClassNotFoundException(step + "Step"));
    } catch (IOException e) {
      throw new ClassNotFoundException(jar + " cannot be read", e);
    }
  }
}
