package dev.turnfmt.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LikenessTest {
  private final Likeness<String> likeness = new Likeness<>();

  private static byte[] lines(String words) {
    return words.replace(' ', '\n').getBytes(UTF_8);
  }

  @Test
  void anOriginalSharesHalfOfTheLines() {
    likeness.add("one", lines("a b c d"));
    assertThat(likeness.originalOf(lines("a b x y"))).contains("one");
    assertThat(likeness.originalOf(lines("a x y z"))).isEmpty();
    assertThat(likeness.originalOf(lines("  "))).isEmpty();
  }

  @Test
  void aHeaderThatEveryFileHasDoesNotDecide() {
    for (int file = 0; file < 50; file++) {
      likeness.add("file" + file, lines("h1 h2 h3 h4 h5 h6 own" + file));
    }
    assertThat(likeness.originalOf(lines("h1 h2 h3 h4 h5 h6 own42 more"))).contains("file42");
  }
}
