package dev.turnfmt.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainTextTest {
  /** {@code B} is the mark, {@code /} a line feed and {@code <} a carriage return. */
  @ParameterizedTest
  @CsvSource({
    "a/b/,      a/b/,    x/,       x/",
    "Ba</b</,   a/b/,    b/x/a,    Bb</x</a",
    "Ba,        a,       a/,       Ba/",
    "a</b</c/,  a/b/c/,  c/x/a/,   c/x</a</",
    "a</b/c/,   a/b/c/,  a/a/x/,   a</a/x/",
    "a<b</,     a<b/,    a<b/x/,   a<b</x</",
    "a<</,      a</,     a</x/,    a<</x</",
    "a/,        a/,      a</,      a</",
    "a</b</,    a/b/,    x</a/b/,  x</a</b</",
    "Ba/,       a/,      Bx/,      Bx/",
    "BBa/,      Ba/,     Bx/,      BBx/"
  })
  void theFormatterSeesPlainTextAndTheFileKeepsItsShape(
      String file, String seen, String result, String written) {
    PlainText plain = new PlainText(spelt(file));

    assertThat(plain.text()).isEqualTo(spelt(seen));
    assertThat(plain.restore(spelt(result))).isEqualTo(spelt(written));
  }

  @Test
  void aLineThatIsAddedChangesNoOther() {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      StringBuilder file = new StringBuilder();
      random.ints(random.nextInt(12), 0, 5).forEach(at -> file.append("ab/<B".charAt(at)));
      String raw = spelt(file + "/");
      PlainText plain = new PlainText(raw);

      assertThat(plain.restore(plain.text())).isEqualTo(raw);
      assertThat(plain.restore(plain.text() + "x")).isEqualTo(raw + "x");
    }
  }

  private static String spelt(String text) {
    return text.replace('B', '\uFEFF').replace('/', '\n').replace('<', '\r');
  }
}
