package dev.turnfmt.engine.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class EditedLinesTest {
  private static EditedLines of(String before, String edited, String formatted) {
    return new EditedLines(
        before.getBytes(ISO_8859_1), edited.getBytes(ISO_8859_1), formatted.getBytes(ISO_8859_1));
  }

  private static String narrowly(String before, String edited, String formatted) {
    return new String(of(before, edited, formatted).narrowly(), ISO_8859_1);
  }

  private static String broadly(String before, String edited, String formatted) {
    return new String(of(before, edited, formatted).broadly(), ISO_8859_1);
  }

  private static String squeeze(String text) {
    return text.replaceAll(" +", " ");
  }

  @Test
  void aChangeAwayFromTheEditsIsLeftOut() {
    String edited = "a  1\nsame\nb  2\n";
    assertThat(narrowly("a  1\nsame\n", edited, squeeze(edited))).isEqualTo("a  1\nsame\nb 2\n");
    assertThat(broadly("a  1\nsame\n", edited, squeeze(edited))).isEqualTo("a  1\nsame\nb 2\n");
  }

  @Test
  void onlyTheNarrowWaySparesTheNeighbours() {
    String edited = "a  1\nb  2\nc  3\n";
    assertThat(narrowly("a  1\nc  3\n", edited, squeeze(edited))).isEqualTo("a  1\nb 2\nc  3\n");
    assertThat(broadly("a  1\nc  3\n", edited, squeeze(edited))).isEqualTo("a 1\nb 2\nc 3\n");
  }

  @Test
  void linesThatAreJoinedToAnEditChangeWithIt() {
    assertThat(narrowly("a  1\nf(\n)\n", "a  1\nf(\nx\n)\n", "a 1\nf(x)\n"))
        .isEqualTo("a  1\nf(x)\n");
  }

  @Test
  void anInsertionCountsAtEitherEdgeOfAnEdit() {
    assertThat(narrowly("a\nb\nc\n", "a\nb\nnew\nc\n", "a\n\nb\n\nnew\n\nc\n"))
        .isEqualTo("a\nb\n\nnew\n\nc\n");
  }

  @Test
  void aDeletionLeavesItsNeighboursAlone() {
    assertThat(narrowly("a  1\ngone\nb  2\n", "a  1\nb  2\n", "a 1\nb 2\n"))
        .isEqualTo("a  1\nb  2\n");
  }

  @Test
  void theLastLineGetsItsEndOnlyIfItWasEdited() {
    assertThat(narrowly("a\n", "a\nb", "a\nb\n")).isEqualTo("a\nb\n");
    assertThat(narrowly("b", "a\nb", "a\nb\n")).isEqualTo("a\nb");
  }

  @Test
  void lineEndsAndBytesThatAreNotUtf8Survive() {
    assertThat(narrowly("é  1\r\n", "é  1\r\nÿ  2\r\n", "é 1\r\nÿ 2\r\n"))
        .isEqualTo("é  1\r\nÿ 2\r\n");
  }

  @Test
  void exactlyTheEditedLinesAreFormatted() {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      StringBuilder before = new StringBuilder();
      StringBuilder edited = new StringBuilder();
      StringBuilder expected = new StringBuilder();
      for (int number = random.nextInt(20); number > 0; number--) {
        String line = "line" + " ".repeat(1 + random.nextInt(3)) + number + "\n";
        boolean old = random.nextInt(3) > 0;
        boolean stays = !old || random.nextInt(4) > 0;
        before.append(old ? line : "");
        edited.append(stays ? line : "");
        expected.append(!stays ? "" : old ? line : squeeze(line));
      }
      String formatted = squeeze(edited.toString());
      assertThat(narrowly(before.toString(), edited.toString(), formatted))
          .as("%s edited to%n%s", before, edited)
          .isEqualTo(expected.toString());
      assertThat(squeeze(broadly(before.toString(), edited.toString(), formatted)))
          .as("%s edited to%n%s", before, edited)
          .isEqualTo(formatted);
    }
  }
}
