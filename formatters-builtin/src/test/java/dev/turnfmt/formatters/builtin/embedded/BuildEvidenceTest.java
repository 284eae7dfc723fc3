package dev.turnfmt.formatters.builtin.embedded;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Tool;
import dev.turnfmt.formatters.builtin.OneFile;
import dev.turnfmt.testing.Scratch;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildEvidenceTest {
  @RegisterExtension final Scratch project = new Scratch();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          pom.xml      | <project><java><palantirJavaFormat/></java></project> | palantir-java-format
          pom.xml      | <project><plugin><artifactId>fmt-maven-plugin</artifactId></plugin></project> | google-java-format
          pom.xml      | <project><plugin><artifactId>spring-javaformat-maven-plugin</artifactId></plugin></project> | spring-javaformat
          build.gradle | palantirJavaFormat(); removeUnusedImports('google-java-format') | palantir-java-format
          build.gradle | apply plugin: 'com.palantir.java-format'       | palantir-java-format
          build.gradle | googleJavaFormat(); ktfmt()                    | google-java-format ktfmt
          build.gradle | spotless { java { eclipse() } }                | ``
          .springjavaformatconfig | java-baseline=8                     | spring-javaformat
          """)
  void aBuildSpeaksForItsOwnTools(String name, String text, String expected) {
    project.write(name, text);
    Folder folder = new OneFile(project.root, name, text);
    assertThat(
            EmbeddedTools.tools().stream()
                .filter(
                    tool -> tool.evidence(folder).stream().anyMatch(it -> !it.fileKeys().isEmpty()))
                .map(Tool::id)
                .collect(joining(" ")))
        .isEqualTo(expected);
  }
}
