package dev.turnfmt.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
    assertThat(Arguments.joined(List.of("--", "-"), List.of("-s")))
        .containsExactly("-s", "--", "-");
  }

  @Test
  void aSwitchIsPassedOnceAndAValueKeepsItsFlag() {
    assertThat(Arguments.joined(List.of("--a", "--b", "c"), List.of("--a", "--b", "d")))
        .containsExactly("--a", "--b", "c", "--b", "d");
  }

  @ParameterizedTest
  @CsvSource({
    "--config|a.toml, --config|BASE/a.toml",
    "--config=a.toml, --config=BASE/a.toml",
    "--config|other.toml, --config|other.toml",
    "--exclude|a.toml, --exclude|a.toml",
    "--preview|src|-l|9, --preview=src|-l|9"
  })
  void pathsAreSpeltForTheDirectoryOfTheRun(String given, String spelt, @TempDir Path base)
      throws IOException {
    Files.createFile(base.resolve("a.toml"));
    Files.createDirectories(base.resolve("pkg/src"));
    assertThat(Arguments.spelt(List.of(given.split("\\|")), base, base.resolve("pkg")))
        .containsExactly(spelt.replace("BASE", base.toString()).split("\\|"));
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
