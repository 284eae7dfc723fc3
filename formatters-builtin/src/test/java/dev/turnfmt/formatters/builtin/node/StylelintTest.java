package dev.turnfmt.formatters.builtin.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.formatters.builtin.OneFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StylelintTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .stylelintrc.json | {}                                                           | .css
          package.json      | {"stylelint": {"extends": "stylelint-config-standard-scss"}} | .css .scss
          package.json      | {"stylelint": {"customSyntax": "postcss-less"}}              | .css .less
          package.json      | {"devDependencies": {"stylelint": "18"}}                     | ''
          """)
  void isChosenForTheDialectsThatAProjectCanParse(String name, String text, String fileKeys) {
    assertThat(new Stylelint().evidence(new OneFile(name, text)))
        .flatExtracting(evidence -> evidence.fileKeys())
        .isEqualTo(Words.of(fileKeys));
  }
}
