package dev.turnfmt.commands.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.jars.Caches;
import dev.turnfmt.commands.jars.Loaders;
import dev.turnfmt.testing.Scratch;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PinnedVersionsTest {
  private static final String TOOL = "<groupId>g</groupId><artifactId>tool</artifactId>";
  private static final String PINNED = TOOL + "<version>${tidy}</version>";
  private static final String PARENT =
      "<groupId>g</groupId><artifactId>parent</artifactId><version>1</version>";
  private static final String USE =
      "<dependencies><dependency>" + TOOL + "</dependency></dependencies>";

  @RegisterExtension final Scratch scratch = new Scratch();

  private Optional<String> version(String... names) throws ToolException {
    Caches caches = Caches.of(name -> Optional.ofNullable(scratch.env.get(name)), scratch.root);
    try (Loaders loaders = new Loaders()) {
      return new PinnedVersions(scratch.path("app"), caches, loaders).of(List.of(names));
    }
  }

  private Optional<String> anyVersion() throws ToolException {
    return version("tidy", "g:tool", "g.tidy");
  }

  private void pom(String path, String elements) {
    scratch.write(path, "<project>" + elements + "</project>");
  }

  private void gradle(String script) {
    scratch.write("settings.gradle", "");
    scratch.write("gradle.properties", "inProperties=1.2");
    scratch.write(
        "gradle/libs.versions.toml",
        """
        versions.v = "1.2"
        libraries.tool = { module = "g:tool", version.ref = "v" }
        plugins.neat = { id = "g.tidy", version.ref = "v" }
        """);
    scratch.write("app/build.gradle", script);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<build><plugins><plugin><artifactId>spotless-maven-plugin</artifactId><configuration>"
            + "<java><tidy><version>${tidy}</version></tidy></java>"
            + "</configuration></plugin></plugins></build>",
        "<build><plugins><plugin>" + PINNED + "</plugin></plugins></build>",
        "<build><plugins><plugin><dependencies><dependency>"
            + PINNED
            + "</dependency></dependencies></plugin></plugins></build>",
        USE
            + "<dependencyManagement><dependencies><dependency>"
            + PINNED
            + "</dependency></dependencies></dependencyManagement>",
        USE
            + "<dependencyManagement><dependencies><dependency><groupId>g</groupId>"
            + "<artifactId>bom</artifactId><version>1</version><scope>import</scope>"
            + "</dependency></dependencies></dependencyManagement>"
      })
  void readsMavenWithItsParentsAndProperties(String elements) throws ToolException {
    pom(
        "../home/.m2/repository/g/bom/1/bom-1.pom",
        "<dependencyManagement><dependencies><dependency>%s<version>1.2</version>".formatted(TOOL)
            + "</dependency></dependencies></dependencyManagement>");
    pom("pom.xml", PARENT + "<properties><tidy>1.1</tidy></properties>" + elements);
    pom("app/pom.xml", "<parent>" + PARENT + "</parent><properties><tidy>1.2</tidy></properties>");
    assertThat(anyVersion()).contains("1.2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "spotless { java { tidy(libs.versions.v.get()) } }",
        "dependencies { format \"g:tool:$inProperties\" }",
        "dependencies { format 'g:tool:1.2:all' }",
        "dependencies { format(libs.tool) }",
        "plugins { id 'g.tidy' version '1.2' }",
        "plugins { alias(libs.plugins.neat) }"
      })
  void readsGradleWithItsCatalogAndProperties(String script) throws ToolException {
    gradle(script);
    assertThat(anyVersion()).contains("1.2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "// tidy('1.0')",
        "dependencies { format 'g:tool-other:1.0'; api project(':2d') }",
        "plugins { id 'g.tidy' version '1.0' apply false }"
      })
  void aBuildThatDoesNotUseItPinsNothing(String script) throws ToolException {
    gradle(script);
    pom("pom.xml", "<properties><tidy>1.0</tidy></properties>");
    assertThat(anyVersion()).isEmpty();
  }

  @Test
  void theNearestBuildWinsAndThenTheFirstName() throws ToolException {
    scratch.write("build.gradle", "outer('1.0')");
    scratch.write("app/build.gradle", "tidy('2.0'); format 'g:tool:3.0'");
    assertThat(version("outer", "tidy", "g:tool")).contains("2.0");
    assertThat(version("g:tool", "tidy")).contains("3.0");
    assertThat(version("outer")).contains("1.0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          tidy(newest())      | build.gradle does not show which version of tidy it takes ("newest()")
          format 'g:tool:1.+' | which version of g:tool it takes ("1.+")
          tidy('../1')        | write the version out there
          tidy()              | which version of tidy it takes;
          id 'com.diffplug.spotless' version '7.0.0'; tidy() | run `gradle spotlessCheck`
          """)
  void neverGuessesAVersion(String script, String problem) {
    scratch.write("app/build.gradle", script);
    assertThatThrownBy(this::anyVersion)
        .hasMessageContaining(problem)
        .matches(thrown -> ((ToolException) thrown).outcome().isMissing());
  }

  @Test
  void aMalformedPomMattersIfItMayHoldTheVersion() throws ToolException {
    scratch.write("app/pom.xml", "<project>" + USE);
    assertThat(version("tidy")).isEmpty();
    assertThatThrownBy(() -> version("g:tool")).hasMessageContaining("not well-formed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "g:tool:1.0", "tidy()"})
  void aNameIsCheckedEvenWithoutABuild(String name) {
    assertThatIllegalArgumentException().isThrownBy(() -> version(name));
  }
}
