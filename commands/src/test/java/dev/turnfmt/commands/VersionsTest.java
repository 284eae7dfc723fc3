package dev.turnfmt.commands;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionsTest {
  @ParameterizedTest
  @CsvSource({
    "3.6.0, 3.8, true",
    "v3.10.0, 3.8, false",
    "3.8, 3.8.0, false",
    "0.1.6, 0.1.7, true",
    "1.9.0-stable (2026-01-01), 1.4.37, false",
    "go1.9.7, 1.13, true",
    "(devel), 1.0, false",
    "v0.0.1+dev, 2.0, false",
    "v0.0.0-20240816-abcdef, 0.7, false"
  })
  void onlyTheNumbersCount(String version, String other, boolean isBefore) {
    assertThat(Versions.isBefore(version, other)).isEqualTo(isBefore);
  }
}
