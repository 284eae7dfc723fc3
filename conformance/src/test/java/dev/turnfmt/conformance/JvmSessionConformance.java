package dev.turnfmt.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.FormatRequest;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** A warm formatter follows each edit of its settings, and names the line of a syntax error. */
class JvmSessionConformance {
  private static final String JAVA = "class A{\nint a;}";

  /** Only under the {@code wide} settings is a member indented by four spaces. */
  private record Case(
      String tool, String file, String text, String settings, String other, String wide) {}

  @TestFactory
  Stream<DynamicTest> sessions() {
    return Stream.of(
            new Case(
                "google-java-format",
                "A.java",
                JAVA,
                "build.gradle",
                "googleJavaFormat()",
                "googleJavaFormat().aosp()"),
            new Case(
                "palantir-java-format",
                "A.java",
                JAVA,
                "build.gradle",
                "palantirJavaFormat().style('GOOGLE')",
                "palantirJavaFormat()"),
            new Case(
                "spring-javaformat",
                "A.java",
                JAVA,
                ".springjavaformatconfig",
                "indentation-style=tabs",
                "indentation-style=spaces"),
            new Case(
                "ktfmt",
                "A.kt",
                "class A{\nval a=1}",
                "build.gradle",
                "ktfmt().googleStyle()",
                "ktfmt().kotlinlangStyle()"))
        .flatMap(
            each ->
                Release.selected(each.tool())
                    .map(it -> DynamicTest.dynamicTest(it.toString(), () -> run(each, it))));
  }

  private static void run(Case tried, Release release) {
    Jars.assumeJdkSuits(release);
    try (Scratch project = new Scratch();
        Engine engine = Engine.builder().build()) {
      Jars.inMavenRepository(project, release);
      project.config(
          "'chains': {'*': ['%s']}, 'formatters': {'%1$s': {'options': {'version': '%s'}}}"
              .formatted(tried.tool(), release.version()));
      FormatRequest request = FormatRequest.of(List.of(Path.of(tried.file())));
      try (Session session = engine.session(project.root, project.env).trusted(true).open()) {
        project.write(tried.file(), tried.text());
        for (String settings : List.of(tried.wide(), tried.other(), tried.wide())) {
          project.write(tried.settings(), settings);
          assertThat(session.format(request).changed()).hasSize(1);
          assertThat(project.read(tried.file()).contains("\n    "))
              .isEqualTo(settings.equals(tried.wide()));
        }
        project.write(tried.file(), tried.text().replace("}", " = }\n"));
        assertThat(session.format(request).failures())
            .extracting(Report.Failure::output)
            .singleElement()
            .asString()
            .contains(tried.file() + ":2:");
      }
    }
  }
}
