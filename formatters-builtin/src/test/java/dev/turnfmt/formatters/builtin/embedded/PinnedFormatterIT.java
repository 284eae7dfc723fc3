package dev.turnfmt.formatters.builtin.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Source;
import dev.turnfmt.commands.jars.Library;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.FormatRequest;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.formatters.builtin.embedded.pins.Product;
import dev.turnfmt.testing.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What needs no jars but the embedded ones. The conformance suite runs the others. */
class PinnedFormatterIT {
  private static final String UNTIDY = "class A{int a;}";

  @RegisterExtension final Scratch project = new Scratch();

  private Report format(String tool, String options, String file) {
    project.config(
        "'chains': {'*': ['%s']}, 'formatters': {'%1$s': {'options': {%s}}}"
            .formatted(tool, options));
    project.write(file, UNTIDY);
    try (Engine engine = Engine.builder().build();
        Session session = engine.session(project.root, project.env).trusted(true).open()) {
      return session.format(FormatRequest.of(List.of(Path.of(file))));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          ktfmt('0.61') |                   | ktfmt 0.61 is not in the local Maven repository or in Gradle's cache; run `gradle spotlessCheck`
          ktfmt('0.61') | 'version': '0.62' | run `mvn dependency:get -Dartifact=com.facebook:ktfmt:0.62`
          ktfmt('0.61') | 'version': '../1' | is not a version of ktfmt
          ktfmt('0.65') |                   | newer than 0.64
          ktlint()      |                   | names ktfmt; add it there
          id 'com.diffplug.spotless' version '7.0.0'; ktfmt() | | com.diffplug.spotless 7.0.0
          """)
  void aToolThatCannotBeHadIsMissing(String script, String options, String notice) {
    project.write("build.gradle", script);
    Report report = format("ktfmt", options == null ? "" : options, "A.kt");
    assertThat(report.skipped()).extracting(Report.Skipped::reason).containsExactly("unavailable");
    assertThat(report.notices()).singleElement().asString().contains(notice);
    assertThat(report.message()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"2.27.0, oldest supported one is 2.28", "2.50.0, does not run on JDK"})
  void aVersionThatCannotRunIsNoFaultOfTheFile(String version, String notice) {
    project.write(
        "../home/.m2/repository/com/palantir/javaformat/palantir-java-format/%s/palantir-java-format-%1$s.jar"
            .formatted(version),
        "");
    Report report = format("palantir-java-format", "'version': '" + version + "'", "A.java");
    assertThat(report.failures()).isEmpty();
    assertThat(report.notices()).singleElement().asString().contains(notice);
  }

  @Test
  void optionsOverrideTheBuildAndTheEmbeddedVersionStandsIn() {
    project.write(
        "build.gradle", "id 'com.diffplug.spotless' version '7.0.0'; googleJavaFormat().aosp()");
    assertThat(format("google-java-format", "", "A.java").notices())
        .singleElement()
        .asString()
        .contains("stands in", "7.0.0", "gradle spotlessCheck");
    assertThat(project.read("A.java")).contains("\n    int a;");
    format("google-java-format", "'style': 'google'", "A.java");
    assertThat(project.read("A.java")).contains("\n  int a;");
  }

  @ParameterizedTest
  @CsvSource({"1.11.0, gradle spotlessCheck", "1.7, older than 1.10"})
  void noOtherVersionStandsInForOneThatTheBuildNames(String version, String notice) {
    project.write("build.gradle", "java { googleJavaFormat('" + version + "') }");
    Report report = format("google-java-format", "", "A.java");
    assertThat(report.skipped()).extracting(Report.Skipped::reason).containsExactly("unavailable");
    assertThat(report.notices()).singleElement().asString().contains(notice);
    assertThat(project.read("A.java")).isEqualTo(UNTIDY);
  }

  @ParameterizedTest
  @CsvSource({
    "target 'lib/**', A.java, ignored",
    "'', src/test/resources/A.java, ignored",
    "targetExcludeIfContentContains 'class A', A.java, ignored",
    "targetExclude generated(), A.java, unavailable"
  })
  void aFileThatTheBuildMayLeaveOutIsSpared(String call, String file, String reason) {
    project.write("build.gradle", "java { " + call + "; googleJavaFormat() }");
    assertThat(format("google-java-format", "", file).skipped())
        .extracting(Report.Skipped::reason)
        .containsExactly(reason);
    assertThat(format("google-java-format", "'followTargets': false", file).changed()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "google-java-format, reflowLongString, reflowLongStrings",
    "java-imports, sortImport, sortImports",
    "palantir-java-format, formatJavaDoc, formatJavadoc",
    "spring-javaformat, lineSeperator, lineSeparator",
    "ktfmt, maxWith, maxWidth",
    "ktfmt, folowBuild, followBuild"
  })
  void aMisspeltOptionIsAConfigIssue(String tool, String written, String meant) {
    project.config("'formatters': {'%s': {'options': {'%s': 1}}}".formatted(tool, written));
    try (Engine engine = Engine.builder().build();
        Session session = engine.session(project.root, project.env).open()) {
      assertThat(session.issues())
          .singleElement()
          .asString()
          .contains("did you mean \"" + meant + "\"?");
    }
  }

  @Test
  void whatTheBuildWouldUndoIsNotDone() {
    project.write(
        "build.gradle", "java { googleJavaFormat(); indentWithTabs(); targetExclude 'gen/**' }");
    assertThat(format("google-java-format", "", "gen/A.java").skipped())
        .extracting(Report.Skipped::reason)
        .containsExactly("ignored");
    assertThat(format("google-java-format", "", "A.java").notices())
        .anyMatch(notice -> notice.contains("indentWithTabs"));
    assertThat(project.read("A.java")).isEqualTo(UNTIDY);
    assertThat(format("google-java-format", "'followBuild': false", "A.java").changed()).hasSize(1);
  }

  @Test
  void aTurnGoesOnWithoutALibraryThatIsStillLoading() {
    CompletableFuture<Boolean> loaded = new CompletableFuture<>();
    PinnedFormatter slow =
        new PinnedFormatter(Product.KTFMT, "0.1") {
          @Override
          Setup find(String version, Site site) {
            return JavaFormatTool.embedded();
          }

          @Override
          String format(Library library, Source source, Settings settings) {
            loaded.join();
            return source.text().toUpperCase(Locale.ROOT);
          }
        };
    project.config(
        "'chains': {'.kt': ['ktfmt']}, 'commandTimeoutMs': 2000,"
            + " 'formatters': {'ktfmt': {'options': {'version': '1.0'}}}");
    try (Engine engine = Engine.builder().add(slow).build();
        Session session = engine.session(project.root, project.env).trusted(true).open()) {
      session.touch(List.of(project.write("A.kt", "a")));
      Report first = session.flush();
      loaded.complete(true);
      assertThat(first.failures()).isEmpty();
      assertThat(first.notices()).anyMatch(notice -> notice.contains("still starting"));
      assertThat(session.flush().changed()).containsExactly("A.kt");
    }
  }
}
