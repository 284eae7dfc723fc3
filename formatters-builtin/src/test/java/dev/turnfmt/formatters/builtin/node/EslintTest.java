package dev.turnfmt.formatters.builtin.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.formatters.builtin.OneFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EslintTest {
  @ParameterizedTest
  @CsvSource({"^8.57.0, 1", "7.32.0, 1", "^9.8.0, 0", "^10.7.0, 0"})
  void anOldConfigCountsOnlyWithAVersionThatReadsIt(String version, int signs) {
    String manifest = "{\"eslintConfig\": {}, \"devDependencies\": {\"eslint\": \"%s\"}}";
    assertThat(new Eslint().evidence(new OneFile("package.json", manifest.formatted(version))))
        .hasSize(signs);
  }
}
