package dev.turnfmt.formatters.builtin.scope;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathRegexTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          ^docs/                 ; docs/**
          ^(src|tests)/.*\\.py$  ; src/**/*.py tests/**/*.py
          \\.(js|ts)x?$          ; *.jsx *.js *.tsx *.ts
          ^setup\\.py$           ; /setup.py
          (_gen|pb2)\\.py$       ; *_gen.py *pb2.py
          _vendor/               ; **/_vendor/**
          migrations/            ; **/migrations/**
          """)
  void aPlainPatternBecomesGlobs(String regex, String globs) {
    assertThat(PathRegex.search("", regex).orElseThrow().guesses())
        .containsExactly(globs.split(" "));
  }

  @Test
  void aPatternStartsAtItsFolder() {
    FileSet files = PathRegex.search("api", "^old/").orElseThrow();
    assertThat(List.of("old/a", "api/old/a", "api/x/old/a").stream().filter(files::contains))
        .containsExactly("api/old/a");
  }

  @Test
  void blackMatchesFoldersToo() {
    assertThat(PathRegex.searchRooted("", "/cases/$").orElseThrow().contains("t/cases/x/a.py"))
        .isTrue();
  }

  @Test
  void aMalformedPatternIsNoSet() {
    assertThat(PathRegex.search("", "(a")).isEmpty();
  }
}
