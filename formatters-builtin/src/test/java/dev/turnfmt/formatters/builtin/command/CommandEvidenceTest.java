package dev.turnfmt.formatters.builtin.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.formatters.builtin.OneFile;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandEvidenceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pyproject.toml          | [tool.ruff]                             | ruff?
          pyproject.toml          | [tool.ruff.format]                      | ruff
          requirements.txt        | black==24.1                             | black?
          biome.json              | {}                                      | biome
          biome.json              | {"formatter": {"enabled": false}}       | ''
          go.mod                  | module a                                | gofmt
          main.tf                 | a = 1                                   | ''
          """)
  void aFileSpeaksForOneToolAtMost(String name, String text, String expected) {
    Folder folder = new OneFile(name, text);
    Stream<String> chosen =
        Catalogue.tools().stream()
            .filter(Formatter.class::isInstance)
            .flatMap(
                tool ->
                    tool.evidence(folder).stream()
                        .map(sign -> tool.id() + (sign.isWeak() ? "?" : "")));
    assertThat(String.join(" ", chosen.toList())).isEqualTo(expected);
  }
}
