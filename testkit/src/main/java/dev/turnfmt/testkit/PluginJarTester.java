package dev.turnfmt.testkit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Tests a packaged plugin as {@code turnfmt plugins add} would take it: the jar, and the libraries
 * in the folder beside it that is named after its {@code Plugin-Id}.
 *
 * <pre>{@code
 * PluginJarTester jar = PluginJarTester.of(Path.of("target/tabs.jar"));
 * jar.assertLoads();
 * jar.assertContributes("formatter tabs");
 * jar.formatter("tabs").assertFormats("a.txt", "\ta\n", "    a\n");
 * }</pre>
 *
 * <p>The plugin sees the JDK, the API and its libraries, and nothing of the test's class path, even
 * where that has the same classes. Each assertion loads it afresh, and throws {@link
 * AssertionError}. A tester is immutable.
 */
public final class PluginJarTester {
  private final PluginJar jar;
  private final Set<String> optionalPackages;

  private PluginJarTester(PluginJar jar, Set<String> optionalPackages) {
    this.jar = jar;
    this.optionalPackages = optionalPackages;
  }

  /** Returns a tester for a jar. */
  public static PluginJarTester of(Path jar) {
    return new PluginJarTester(new PluginJar(jar.toAbsolutePath()), Set.of());
  }

  /**
   * Returns this tester with a package, and those below it, that the jar's classes mention and can
   * do without.
   */
  public PluginJarTester withOptionalPackage(String name) {
    Stream<String> names =
        Stream.concat(optionalPackages.stream(), Stream.of(requireNonNull(name)));
    return new PluginJarTester(jar, names.collect(toSet()));
  }

  /**
   * Asserts that the engine loads the plugin without a problem, and that it is packaged well: the
   * manifest is complete, {@code META-INF/services} agrees with any {@code module-info.java}, every
   * class that the jar uses is there, and the API is not bundled. The error lists every problem.
   */
  public void assertLoads() {
    List<String> problems = new JarProblems(jar, optionalPackages).all();
    if (!problems.isEmpty()) {
      throw new AssertionError(
          jar.file() + " is no sound plugin:\n- " + String.join("\n- ", problems));
    }
  }

  /**
   * Asserts that the plugin contributes these things and no others, in any order.
   *
   * @param contributions as {@code turnfmt plugins list} words them: {@code formatter ID}, {@code
   *     linter ID}, {@code chain step ID} or {@code change detector ID}
   */
  public void assertContributes(String... contributions) {
    Set<String> expected = new TreeSet<>(List.of(contributions));
    try (PluginLoader loader = new PluginLoader(jar);
        Provided provided = loader.provided()) {
      if (!provided.names().equals(expected) || !provided.faults().isEmpty()) {
        throw new AssertionError(
            "%s does not contribute as expected\nexpected: %s\n but was: %s\n  faults: %s"
                .formatted(jar.file(), expected, provided.names(), provided.faults()),
            provided.faults().stream().findFirst().orElse(null));
      }
    }
  }

  /** Returns a tester for a formatter in the jar. */
  public FormatterTester formatter(String id) {
    return new FormatterTester(Setup.of(Subject.in(jar, Subject.Kind.FORMATTER, id)));
  }

  /** Returns a tester for a linter in the jar. */
  public LinterTester linter(String id) {
    return new LinterTester(Setup.of(Subject.in(jar, Subject.Kind.LINTER, id)));
  }

  /** Returns a tester for a chain step in the jar. */
  public ChainStepTester chainStep(String id) {
    return new ChainStepTester(Setup.of(Subject.in(jar, Subject.Kind.CHAIN_STEP, id)));
  }
}
