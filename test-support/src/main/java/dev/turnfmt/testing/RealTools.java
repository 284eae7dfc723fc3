package dev.turnfmt.testing;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/**
 * Finds what {@code scripts/install-tools} installed. A missing tool skips a test, or fails it in
 * CI.
 */
public final class RealTools {
  /** The root of turnfmt's own checkout. */
  public static final Path CHECKOUT = findCheckout();

  private RealTools() {}

  /** Returns a program from {@code .tools} or the {@code PATH}. */
  public static Path program(String name) {
    Optional<Path> found =
        Stream.concat(
                Stream.of(CHECKOUT.resolve(".tools/conda/bin")),
                Stream.of(System.getenv("PATH").split(":")).map(Path::of))
            .map(directory -> directory.resolve(name))
            .filter(Files::isExecutable)
            .findFirst();
    require(found.isPresent(), name + " is not installed");
    return found.orElseThrow();
  }

  /** Returns the folder of an npm package. */
  public static Path npmPackage(String name) {
    Path folder = CHECKOUT.resolve("node_modules").resolve(name);
    require(Files.isDirectory(folder), "the npm package " + name + " is not installed");
    return folder;
  }

  /** Skips the test unless a condition holds; under {@code CI=true} it fails instead. */
  public static void require(boolean condition, String lack) {
    require(condition, lack, "scripts/install-tools");
  }

  /** Does the same for a tool that another script installs. */
  public static void require(boolean condition, String lack, String installer) {
    String reason = lack + "; run " + installer;
    if (!condition && "true".equals(System.getenv("CI"))) {
      throw new AssertionError(reason);
    }
    Assumptions.assumeTrue(condition, reason);
  }

  private static Path findCheckout() {
    Path directory = Path.of("").toAbsolutePath();
    while (!Files.exists(directory.resolve("schemas/turnfmt.schema.json"))) {
      directory = requireNonNull(directory.getParent(), "run this inside turnfmt's checkout");
    }
    return directory;
  }
}
