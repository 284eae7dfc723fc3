package dev.turnfmt.engine.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ExcerptTest {
  @Test
  void theTailIsKeptAndCutsAddUp() {
    String once = Excerpt.of("1\n2\n3\n\033[31m4\033[0m\r\n", 3, 100);
    assertThat(once).isEqualTo("... (truncated, 1 earlier lines)\n2\n3\n4");
    assertThat(Excerpt.of(once, 1, 100)).isEqualTo("... (truncated, 3 earlier lines)\n4");
    assertThat(Excerpt.of("1\n2", 0, 100)).isEqualTo("... (truncated, 2 earlier lines)");
  }

  @Test
  void aCharacterIsNeverSplit() {
    assertThat(Excerpt.of("日本語", 10, 7)).isEqualTo("... (truncated, 3 earlier bytes)\n本語");
  }
}
