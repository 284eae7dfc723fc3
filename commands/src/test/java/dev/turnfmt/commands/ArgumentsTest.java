package dev.turnfmt.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
  @Test
  void aUsersArgumentsGoBeforeTheInput() {
    assertThat(Arguments.joined(List.of("fmt", "-"), List.of("-s")))
        .containsExactly("fmt", "-s", "-");
    assertThat(Arguments.joined(List.of("fmt"), List.of("-s"))).containsExactly("fmt", "-s");
    assertThat(Arguments.joined(List.of(), List.of("-s"))).containsExactly("-s");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--line-length|100", "--config=a b.toml", "-i|4|-ci", "--style|{a: b}"})
  void settingsAreAccepted(String words) {
    assertThat(Arguments.problem(List.of(words.split("\\|")), List.of("-w"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "--write, changes what",
    "-check=true, changes what",
    "-s|-w, changes what",
    "src, is not a flag",
    "--preview|., is not a flag",
    "--a=b|src, is not a flag",
    "-s|--, is not a flag",
    "--line-length 100, one argument"
  })
  void modesAndFilesAreRefused(String words, String cause) {
    assertThat(Arguments.problem(List.of(words.split("\\|")), List.of("-w")).orElseThrow())
        .contains(cause);
  }
}
