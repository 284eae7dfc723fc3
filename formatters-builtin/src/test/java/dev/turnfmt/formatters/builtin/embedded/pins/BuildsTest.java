package dev.turnfmt.formatters.builtin.embedded.pins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.jars.Caches;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuildsTest {
  private static final String SPOTLESS =
      "<build><plugins><plugin><artifactId>spotless-maven-plugin</artifactId>"
          + "<configuration><java>%s</java></configuration></plugin></plugins></build>";
  private static final String PARENT =
      "<groupId>g</groupId><artifactId>parent</artifactId><version>1</version>";

  @RegisterExtension final Scratch scratch = new Scratch();

  private Caches caches() {
    return Caches.of(name -> Optional.ofNullable(scratch.env.get(name)), scratch.root);
  }

  private List<Pin> pins(Product product) throws ToolException {
    return Builds.pins(product, scratch.path("app"), caches());
  }

  private String version(Product product) throws ToolException {
    return pins(product).get(0).version(scratch.path("app"), caches());
  }

  private void pom(String path, String elements) {
    scratch.write(path, "<project>" + elements + "</project>");
  }

  private void gradle(String file, String script) {
    scratch.write("settings.gradle", "");
    scratch.write("app/build.gradle", "");
    scratch.write("gradle.properties", "inProperties = 0.61\n");
    scratch.write(
        "gradle/libs.versions.toml",
        """
        [versions]
        the-tool = "0.61"
        rich = { strictly = "0.61" }
        [libraries]
        tool = { module = "com.facebook:ktfmt", version.ref = "the-tool" }
        [plugins]
        spring-format = { id = "io.spring.javaformat", version.ref = "the-tool" }
        """);
    scratch.write(file, script.replace("\\n", "\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"pom.xml", "../home/.m2/repository/g/parent/1/parent-1.pom"})
  void aModuleOverridesItsParent(String parent) throws ToolException {
    pom(
        parent,
        PARENT
            + "<properties><v>2.40.0</v></properties>"
            + SPOTLESS.formatted(
                "<palantirJavaFormat><version>${v}</version><style>AOSP</style>"
                    + "</palantirJavaFormat><importOrder/><!-- <googleJavaFormat/> -->"));
    pom(
        "app/pom.xml",
        "<parent>%s</parent><properties><v>2.50.0</v></properties>".formatted(PARENT)
            + SPOTLESS.formatted("<excludes><exclude>**/Old*.java</exclude></excludes>"));
    Pin pin = pins(Product.PALANTIR).get(0);
    assertThat(version(Product.PALANTIR)).isEqualTo("2.50.0");
    assertThat(pin.setting("style")).contains("AOSP");
    assertThat(pin.setting("sortImports")).contains("false");
    assertThat(List.of("main/java/A", "main/java/a/OldA", "test/resources/A"))
        .filteredOn(name -> pin.scope().includes(scratch.path("app/src/" + name + ".java")))
        .containsExactly("main/java/A");
    assertThat(pins(Product.GOOGLE)).isEmpty();
  }

  @Test
  void onlyAnActiveProfileSetsAProperty() throws ToolException {
    String profile =
        "<profile><activation><jdk>%s</jdk></activation><properties><v>%s</v></properties></profile>";
    pom(
        "pom.xml",
        "<properties><v>1.1</v></properties><profiles>%s%s</profiles>"
                .formatted(profile.formatted("[17,)", "1.2"), profile.formatted("1.8", "1.3"))
            + SPOTLESS.formatted("<googleJavaFormat><version>${v}</version></googleJavaFormat>"));
    assertThat(version(Product.GOOGLE)).isEqualTo("1.2");
  }

  @Test
  void aMalformedPomMattersIfItMayHoldTheSettings() throws ToolException {
    scratch.write("app/pom.xml", "#if ($template) <project>");
    assertThat(pins(Product.GOOGLE)).isEmpty();
    scratch.write("pom.xml", "<project>" + SPOTLESS);
    assertThatThrownBy(() -> pins(Product.GOOGLE)).hasMessageContaining("not well-formed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ktfmt('0.61')",
        "ktfmt(\"$inProperties\")",
        "ktfmt(project.property('inProperties') as String)",
        "ktfmt(providers.gradleProperty(\"inProperties\").get())",
        "ktfmt(libs.versions.the.tool.get())",
        "ktfmt(\"${libs.versions.rich.get()}\")",
        "ktfmt(libs.tool.get().version)",
        "ktfmt(libs.findVersion(\"the-tool\").get().requiredVersion)",
        "val v: String = libs.versions.the.tool.get()\\n ktfmt(v)",
        "ext.v = '0.61' // or '0.1'\\n ktfmt(rootProject.ext.v)",
        "// ktfmt('0.1')\\n target('src/**/*.kt') /* ktfmt('0.2') */\\n ktfmt('0.61')"
      })
  void readsTheUsualSpellingsOfAVersion(String script) throws ToolException {
    gradle("build-logic/src/main/kotlin/style.gradle.kts", script);
    assertThat(version(Product.KTFMT)).isEqualTo("0.61");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ktfmt()",
        "ktfmt(newest())",
        "ktfmt('../0.61')",
        "def v = '0.61'\\n if (ci) { v = '0.62' }\\n ktfmt(v)",
        "def a = b\\n def b = a\\n ktfmt(a)",
        "ktfmt(\"0.61"
      })
  void neverGuessesAVersion(String script) {
    gradle("build.gradle", script);
    assertThatThrownBy(() -> version(Product.KTFMT)).hasMessageContaining("option \"version\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "plugins { id 'io.spring.javaformat' version '0.61' }",
        "plugins { id(\"io.spring.javaformat\").version(\"0.61\") }",
        "plugins { alias(libs.plugins.spring.format) }",
        "classpath \"io.spring.javaformat:spring-javaformat-gradle-plugin:${inProperties}\""
      })
  void readsThePluginsVersion(String script) throws ToolException {
    gradle("build.gradle", script);
    assertThat(version(Product.SPRING)).isEqualTo("0.61");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "plugins { id 'io.spring.javaformat' version '0.61' apply false }",
        "checkstyle 'io.spring.javaformat:spring-javaformat-checkstyle:0.61'"
      })
  void aMentionIsNoUse(String script) throws ToolException {
    gradle("build.gradle", script);
    assertThat(pins(Product.SPRING)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ktfmt()\\n  .kotlinlangStyle()                           | style    | kotlinlang
          ktfmt().configure {\\n it.setMaxWidth(80)\\n}            | maxWidth | 80
          ktfmt().configure { it.maxWidth = 80 }                   | maxWidth | 80
          ktfmt().configure { it.setManageTrailingCommas(false) }  | trailingCommaManagementStrategy | none
          id 'com.ncorti.ktfmt.gradle'\\n ktfmt { maxWidth.set(80) } | maxWidth | 80
          id 'com.ncorti.ktfmt.gradle' version '0.25.0'            | trailingCommaManagementStrategy | none
          kotlin { toggleOffOn('no', 'yes'); ktfmt() }             | toggleOn | yes
          kotlin { ktfmt()\\n leadingSpacesToTabs(4) }             | overruledBy | leadingSpacesToTabs
          kotlin { ktfmt() }\\n yaml { prettier() }                | overruledBy |
          """)
  void readsSettings(String script, String name, String value) throws ToolException {
    gradle("build.gradle", script);
    assertThat(pins(Product.KTFMT).get(0).setting(name)).isEqualTo(Optional.ofNullable(value));
  }

  @Test
  void ktfmtsGradlePluginRecordsItsVersion() throws IOException, ToolException {
    gradle("build.gradle", "plugins { id 'com.ncorti.ktfmt.gradle' version '0.26.0' }");
    scratch.write("gradlew", "");
    assertThatThrownBy(() -> version(Product.KTFMT))
        .hasMessageEndingWith("run `./gradlew ktfmtCheck` in " + scratch.root);
    Path jar =
        scratch.home.resolve(
            ".m2/repository/com/ncorti/ktfmt/gradle/plugin/0.26.0/plugin-0.26.0.jar");
    Files.createDirectories(jar.getParent());
    try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", true))) {
      Path folder = Files.createDirectories(zip.getPath("com/ncorti/ktfmt/gradle"));
      Files.writeString(folder.resolve("ktfmt-version.txt"), "com.facebook:ktfmt:0.62");
    }
    assertThat(version(Product.KTFMT)).isEqualTo("0.62");
  }
}
