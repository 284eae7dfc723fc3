package dev.turnfmt.formatters.builtin.embedded.pins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.jars.Caches;
import dev.turnfmt.testing.Scratch;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files a build gives to its formatter. */
class ScopeTest {
  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeEach
  void aProjectBelowTheRoot() {
    scratch.write("settings.gradle", "");
    scratch.write("app/build.gradle", "");
  }

  private Scope scope(Product product) throws ToolException {
    Caches none = new Caches(Optional.empty(), Optional.empty());
    return Builds.pins(product, scratch.path("app"), none).get(0).scope();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          kotlin { ktfmt() }                                      | src/A.kt gen/A.kt
          kotlinGradle { ktfmt() }                                | a.gradle.kts
          kotlin { target 'src/**/*.kt', '*.kts'; ktfmt() }       | src/A.kt src/main/resources/A.kt a.gradle.kts
          kotlin { ktfmt()\\n targetExclude("**/gen/**") }        | src/A.kt
          kotlin { target fileTree('.') { include 'gen/' }; ktfmt() } | gen/A.kt
          kotlin { targetExclude fileTree('gen'); ktfmt() }       | src/A.kt
          kotlin { targetExclude(['a/**', 'gen/**']); ktfmt() }   | src/A.kt
          kotlin { targetExclude("$projectDir/gen/**", layout.buildDirectory.asFileTree); ktfmt() } | src/A.kt
          kotlin { targetExclude(fileTree("$buildDir/a") { include("**/*.kt") }); ktfmt() } | src/A.kt gen/A.kt
          kotlin { target fileTree('src') { include '*.kt' }; ktfmt() } | src/A.kt
          kotlin { target fileTree(dir: 'src', include: '**/*.kt', excludes: ['main']); ktfmt() } | src/A.kt
          kotlin { target project.fileTree(projectDir) {\\n include '**/*.kt'\\n exclude 'src/**' }\\n ktfmt() } | gen/A.kt
          kotlin { target sourceSets.main.allSource; ktfmt() }    | src/A.kt gen/A.kt
          """)
  void readsWhichFilesAreMeant(String script, String expected) throws ToolException {
    scratch.write("app/build.gradle", script.replace("\\n", "\n"));
    Scope scope = scope(Product.KTFMT);
    assertThat(List.of("src/A.kt", "gen/A.kt", "src/main/resources/A.kt", "a.gradle.kts"))
        .filteredOn(file -> scope.includes(scratch.path("app/" + file)))
        .containsExactly(expected.split(" "));
    assertThat(scope.unread()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          spotless { kotlin { ktfmt() } }                          | false
          spotless { kotlin { ktfmt(); target '**/*.kt' } }        | true
          subprojects { spotless { kotlin { ktfmt() } } }          | true
          plugins { id 'com.ncorti.ktfmt.gradle' }                 | false
          allprojects { apply plugin: 'com.ncorti.ktfmt.gradle' }  | true
          """)
  void theRootProjectsScriptHasToReachDown(String script, boolean included) throws ToolException {
    scratch.write("build.gradle", script);
    assertThat(scope(Product.KTFMT).includes(scratch.path("app/src/A.kt"))).isEqualTo(included);
  }

  @ParameterizedTest
  @CsvSource({
    "spotless { kotlin { targetExclude('gen/**') } }, src/A.kt",
    "spotless.kotlin { target('gen/**') }, gen/A.kt",
    "spotless { java { targetExclude('gen/**') } }, src/A.kt gen/A.kt"
  })
  void aProjectNarrowsWhatSharedLogicSetsUp(String script, String expected) throws ToolException {
    scratch.write("buildSrc/src/main/kotlin/a.gradle.kts", "kotlin { target('**/*.kt'); ktfmt() }");
    scratch.write("app/build.gradle", script);
    Scope scope = scope(Product.KTFMT);
    assertThat(List.of("src/A.kt", "gen/A.kt"))
        .filteredOn(file -> scope.includes(scratch.path("app/" + file)))
        .containsExactly(expected.split(" "));
  }

  @Test
  void theScriptThatBuildsSharedLogicFormatsNoProject() throws ToolException {
    scratch.write("buildSrc/build.gradle", "spotless { kotlin { target '**/*.kt'; ktfmt() } }");
    Caches none = new Caches(Optional.empty(), Optional.empty());
    assertThat(Builds.pins(Product.KTFMT, scratch.path("app"), none))
        .noneMatch(pin -> pin.scope().includes(scratch.path("app/src/A.kt")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "target sources()",
        "targetExclude(*external)",
        "targetExclude fileTree(generatedDir)",
        "targetExclude \"$rootDir/app/gen/**\"",
        "targetExcludeIfContentContainsRegex 'a+'"
      })
  void neverGuessesAtCode(String call) throws ToolException {
    scratch.write("app/build.gradle", "kotlin { " + call + "; ktfmt() }");
    assertThat(scope(Product.KTFMT).unread()).isPresent();
  }

  @ParameterizedTest
  @CsvSource({
    "'', '', main test",
    "'', <skip>true</skip>, ''",
    "<fmt.skip>true</fmt.skip>, '', ''",
    "<fmt.skip>true</fmt.skip>, <skip>false</skip>, main test",
    "'', <skipTestSourceDirectory>true</skipTestSourceDirectory>, main"
  })
  void aMavenModuleCanOptOut(String properties, String configuration, String expected)
      throws ToolException {
    scratch.write(
        "app/pom.xml",
        """
        <project><properties>%s</properties><build><plugins><plugin>
        <artifactId>fmt-maven-plugin</artifactId><configuration>%s</configuration>
        </plugin></plugins></build></project>
        """
            .formatted(properties, configuration));
    Scope scope = scope(Product.GOOGLE);
    assertThat(List.of("main", "test"))
        .filteredOn(set -> scope.includes(scratch.path("app/src/" + set + "/java/A.java")))
        .isEqualTo(expected.isEmpty() ? List.of() : List.of(expected.split(" ")));
  }
}
