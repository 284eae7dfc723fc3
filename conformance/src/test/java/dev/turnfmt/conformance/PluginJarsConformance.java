package dev.turnfmt.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.TextFormatter;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.FormatRequest;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Formatters that see only the API run the jars that their builds pin. */
class PluginJarsConformance {
  private static final String KOTLIN = "class A{\nval a=1}";
  private static final String TIDY_KOTLIN = "class A {\n  val a = 1\n}\n";

  /** The library looks for its own provider in the context class loader. */
  private static final class Palantir implements TextFormatter {
    private static final String MODULE = "com.palantir.javaformat:palantir-java-format";

    @Override
    public String id() {
      return "my-palantir";
    }

    @Override
    public String format(String text, Path file, Context context) throws ToolException {
      String version = context.pinnedVersion(file, "palantirJavaFormat").orElseThrow();
      Context.Library library = context.library(file, MODULE + ":" + version);
      return library.call(
          () -> {
            Class<?> type = library.loader().loadClass("com.palantir.javaformat.java.Formatter");
            Object formatter = type.getMethod("create").invoke(null);
            return (String) type.getMethod("formatSource", String.class).invoke(formatter, text);
          });
    }
  }

  @TestFactory
  Stream<DynamicTest> aDependencyInGradlesCatalog() {
    return each(
        "ktfmt",
        (project, release) -> {
          Jars.inGradleCache(project, release);
          project.write("build.gradle.kts", "dependencies { formatter(libs.ktfmt) }");
          project.write(
              "gradle/libs.versions.toml",
              "[libraries]\nktfmt = 'com.facebook:ktfmt:" + release.version() + "'");
          project.write("A.kt", KOTLIN);
          project.write("B.kt", "class B {\n val = }\n");
          Report report = format(project, new OutsidersKtfmt(), "A.kt", "B.kt");
          assertThat(project.read("A.kt")).isEqualTo(TIDY_KOTLIN);
          assertThat(report.failures())
              .extracting(Report.Failure::output)
              .singleElement()
              .asString()
              .contains("2:", "error");
        });
  }

  @TestFactory
  Stream<DynamicTest> aStepInAParentPom() {
    return each(
        "palantir-java-format",
        (project, release) -> {
          Jars.inMavenRepository(project, release);
          String step =
              "<java><palantirJavaFormat><version>${v}</version></palantirJavaFormat></java>";
          project.write("pom.xml", Jars.pom("all", "", spotless("2.43.0", step)));
          String elements =
              "<parent><groupId>sample</groupId><artifactId>all</artifactId><version>1</version>"
                  + "</parent><properties><v>%s</v></properties>".formatted(release.version());
          project.write("app/pom.xml", Jars.pom("app", elements, ""));
          project.write("app/A.java", "class A{int a;}");
          assertThat(format(project, new Palantir(), "app/A.java").notices()).isEmpty();
          assertThat(project.read("app/A.java")).matches("class A \\{\n +int a;\n}\n");
        });
  }

  @TestFactory
  Stream<DynamicTest> aStepWithoutAVersion() {
    return each(
        "spotless",
        (project, release) -> {
          assumeTrue(Runtime.version().feature() == 17, "the installed defaults are JDK 17's");
          Jars.inMavenRepository(project, release);
          String step = "<java><palantirJavaFormat/></java>";
          project.write("pom.xml", Jars.pom("all", "", spotless(release.version(), step)));
          project.write("A.java", "class A{int a;}");
          assertThat(format(project, new Palantir(), "A.java").changed()).containsExactly("A.java");
        });
  }

  @TestFactory
  Stream<DynamicTest> anUnpinnedProjectGetsThePluginsOwnChoice() {
    return each(
        "ktfmt",
        (project, release) -> {
          Jars.inGradleCache(project, release);
          project.write("A.kt", KOTLIN);
          Report report = format(project, new OutsidersKtfmt(), "A.kt");
          if (release.version().equals("0.53")) {
            assertThat(project.read("A.kt")).isEqualTo(TIDY_KOTLIN);
          } else {
            assertThat(report.notices())
                .singleElement()
                .asString()
                .contains("-Dartifact=com.facebook:ktfmt:0.53");
          }
        });
  }

  private static Stream<DynamicTest> each(String tool, BiConsumer<Scratch, Release> test) {
    return Release.selected(tool)
        .map(
            release ->
                DynamicTest.dynamicTest(
                    release.toString(),
                    () -> {
                      Jars.assumeJdkSuits(release);
                      try (Scratch project = new Scratch()) {
                        test.accept(project, release);
                      }
                    }));
  }

  private static String spotless(String version, String configuration) {
    return Jars.plugin("com.diffplug.spotless", "spotless-maven-plugin", version, configuration);
  }

  private static Report format(Scratch project, TextFormatter formatter, String... files) {
    project.config("'chains': {'*': ['%s']}, 'commandTimeoutMs': 120000".formatted(formatter.id()));
    try (Engine engine = Engine.builder().add(formatter).build();
        Session session = engine.session(project.root, project.env).trusted(true).open()) {
      List<Path> paths = Stream.of(files).map(Path::of).toList();
      return session.format(FormatRequest.of(paths));
    }
  }
}
