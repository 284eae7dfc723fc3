package dev.turnfmt.formatters.builtin.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Folder;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandEvidenceTest {
  private record OneFile(String name, String text) implements Folder {
    @Override
    public Path path() {
      return Path.of("/project");
    }

    @Override
    public Set<String> fileNames() {
      return Set.of(name);
    }

    @Override
    public Optional<String> read(String fileName) {
      return Optional.of(text).filter(unused -> fileName.equals(name));
    }

    @Override
    public Optional<String> environment(String variable) {
      return Optional.empty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pyproject.toml          | [tool.ruff]                             | ruff?
          pyproject.toml          | [tool.ruff.format]                      | ruff
          requirements.txt        | black==24.1                             | black?
          .pre-commit-config.yaml | repos: [{hooks: [{id: terraform_fmt}]}] | terraform
          biome.json              | {}                                      | biome
          biome.json              | {"formatter": {"enabled": false}}       | ''
          go.mod                  | module a                                | gofmt
          main.tf                 | a = 1                                   | ''
          """)
  void aFileSpeaksForOneToolAtMost(String name, String text, String expected) {
    Folder folder = new OneFile(name, text);
    Stream<String> chosen =
        CommandTools.all().stream()
            .flatMap(
                tool ->
                    tool.evidence(folder).stream()
                        .map(sign -> tool.id() + (sign.isWeak() ? "?" : "")));
    assertThat(String.join(" ", chosen.toList())).isEqualTo(expected);
  }
}
