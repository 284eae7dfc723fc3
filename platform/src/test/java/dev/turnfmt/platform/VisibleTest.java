package dev.turnfmt.platform;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VisibleTest {
  private static final String HEADING = "--- a/f\n+++ b/f\n@@ -1,1 +1,1 @@\n";

  @ParameterizedTest
  @ValueSource(strings = {"0000", "001b", "007f", "0085", "009b", "2028", "202e", "2066", "dce9"})
  void aControlIsSpeltOutOnce(String code) {
    String text = "a" + (char) Integer.parseInt(code, 16) + "b";
    String shown = "a\\u" + code + "b";

    assertThat(Visible.line(text)).isEqualTo(shown);
    assertThat(Visible.text(Visible.text(text))).isEqualTo(shown);
  }

  @Test
  void otherCharactersStay() {
    String text = "é 日本 שלום 👩\u200d💻 a\\b";
    assertThat(Visible.line(text)).isEqualTo(text);
  }

  @Test
  void onlyATextKeepsLinesAndTabs() {
    assertThat(Visible.line("a\tb\r\nc\rd")).isEqualTo("a\\tb\\r\\nc\\rd");
    assertThat(Visible.text("a\tb\r\nc\rd")).isEqualTo("a\tb\nc\\rd");
  }

  @Test
  void anEntrysLaterLinesAreIndentedOnce() {
    assertThat(Visible.entry(Visible.entry("a\nb\n\n   c"))).isEqualTo("a\n  b\n\n   c");
  }

  @Test
  void aDiffShowsCarriageReturnsOnlyWhereLineEndsDiffer() {
    String noEnd = " z\n\\ No newline at end of file\n";

    assertThat(Visible.diff(HEADING + "-a \r\n+a\r\n" + noEnd))
        .isEqualTo(HEADING + "-a \n+a\n" + noEnd);
    assertThat(Visible.diff(HEADING + "-a\r\n+a\n")).isEqualTo(HEADING + "-a\\r\n+a\n");
  }

  @Test
  void aPatchQuotesOnlyANameThatNeedsIt() {
    assertThat(Visible.patch("f", HEADING)).isEqualTo(HEADING);
    assertThat(Visible.patch("\n\"\u009b", "--- a/\n\"\u009b\n+++ b/\n\"\u009b\n@@"))
        .isEqualTo("--- \"a/\\012\\042\\302\\233\"\n+++ \"b/\\012\\042\\302\\233\"\n@@");
  }
}
