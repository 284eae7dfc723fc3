package dev.turnfmt.engine.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GitPatternTest {
  @ParameterizedTest
  @CsvSource({
    "Alnum", "Alpha", "Blank", "Cntrl", "Digit", "Graph", "Lower", "Print", "Punct", "Space",
    "Upper", "XDigit"
  })
  void aNamedClassIsThatOfPosixLessTheSlash(String name) {
    GitPattern pattern =
        GitPattern.of("/[[:" + name.toLowerCase(Locale.ROOT) + ":]]").orElseThrow();
    for (char c = 0; c < 256; c++) {
      String path = String.valueOf(c);
      assertThat(pattern.matches(path)).isEqualTo(c != '/' && path.matches("\\p{" + name + "}"));
    }
  }

  @Test
  @Timeout(value = 60, threadMode = ThreadMode.SEPARATE_THREAD)
  void manyStarsAreAnswered() {
    assertThat(GitPattern.of("*a".repeat(20) + "*[b]").orElseThrow().matches("a".repeat(60)))
        .isFalse();
  }
}
