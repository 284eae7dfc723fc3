package dev.turnfmt.engine.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EditedLinesTest {
  private static EditedLines of(String before, String edited, String formatted) {
    return new EditedLines(
        before.getBytes(ISO_8859_1), edited.getBytes(ISO_8859_1), formatted.getBytes(ISO_8859_1));
  }

  static String partly(String before, String edited, String formatted) {
    EditedLines lines = of(before, edited, formatted);
    return new String(lines.with(lines.changes()), ISO_8859_1);
  }

  private static String tidy(String text) {
    return text.replaceAll(" +", " ").replace('\'', '"').replaceAll("(?<!;)\n", ";\n");
  }

  @Test
  void theNeighboursKeepTheirSpacesQuotesAndSemicolons() {
    String edited = "a  'x'\nb  'y'\nc  'z'\n";
    assertThat(partly("a  'x'\nc  'z'\n", edited, tidy(edited)))
        .isEqualTo("a  'x'\nb \"y\";\nc  'z'\n");
  }

  @Test
  void linesThatAreJoinedToAnEditChangeWithIt() {
    assertThat(partly("a  1\nf(\n)\n", "a  1\nf(\nx\n)\n", "a 1\nf(x)\n"))
        .isEqualTo("a  1\nf(x)\n");
  }

  @Test
  void aRefilledCommentEndsWhereItsLinesBreakAsBefore() {
    String before = "# a b\n# c d\n# e  f\n";
    assertThat(partly(before, before.replace("b", "b x y"), "# a b x\n# y c d\n# e f\n"))
        .isEqualTo("# a b x\n# y c d\n# e  f\n");
  }

  @Test
  void anOperatorThatMovesUpTakesOnlyTheLineThatItLeaves() {
    String before = "a \\\n| b\nc \\\n| d\n";
    assertThat(partly(before, before.replace("a", "x"), "x |\nb\nc |\nd\n"))
        .isEqualTo("x |\nb\nc \\\n| d\n");
  }

  @Test
  void aNewBlockOwnsItsClosingLineThoughTheOneAboveEndsAlike() {
    String old = "f(\na\n)\n\n";
    String edited = old + "g(\nb\n)\n\n" + old;
    assertThat(partly(old + old, edited, edited.replace(")", ");")))
        .isEqualTo(old + "g(\nb\n);\n\n" + old);
  }

  @Test
  void oneEditDoesNotRefillALongList() {
    String before = "f(\na,\nb,\nc,\nd,\ne,\nf\n)\n";
    String edited = before.replace("c,", "x,");
    assertThat(partly(before, edited, "f(a, b, x, d, e, f)\n")).isEqualTo(edited);
  }

  @Test
  void aLineThatIsBrokenUpLeavesAnotherSuchLineAlone() {
    assertThat(partly("f(a, b)\n", "f(a, b)\ng(a, b)\n", "f(\na,\nb,\n)\ng(\na,\nb,\n)\n"))
        .isEqualTo("f(a, b)\ng(\na,\nb,\n)\n");
  }

  @Test
  void anAddedBracketBringsItsPartner() {
    assertThat(
            partly(
                "x = a +\nb +\nc\ny  = 1\n",
                "x = z +\nb +\nc\ny  = 1\n",
                "x = (z +\nb +\nc)\ny = 1\n"))
        .isEqualTo("x = (z +\nb +\nc)\ny  = 1\n");
  }

  @Test
  void aRequotedStringChangesAtBothEnds() {
    String before = "'''old\ntext\n'''\ny  = 1\n";
    String edited = before.replace("old", "new");
    assertThat(partly(before, edited, "\"\"\"new\ntext\n\"\"\"\ny = 1\n"))
        .isEqualTo("\"\"\"new\ntext\n\"\"\"\ny  = 1\n");
  }

  @Test
  void anEditedLineIsSortedInAndTheOthersStay() {
    assertThat(
            partly(
                "use  b\nuse  c\nuse  e\nuse  d\n",
                "use  b\nuse  c\nuse  e\nuse  d\nuse  a\n",
                "use a\nuse b\nuse c\nuse d\nuse e\n"))
        .isEqualTo("use a\nuse  b\nuse  c\nuse  e\nuse  d\n");
  }

  @Test
  void anInsertionCountsAtEitherEdgeOfAnEdit() {
    assertThat(partly("a\nb\nc\n", "a\nb\nnew\nc\n", "a\n\nb\n\nnew\n\nc\n"))
        .isEqualTo("a\nb\n\nnew\n\nc\n");
  }

  @Test
  void ofTooManyBlankLinesOnlyTheEditedOnesGo() {
    assertThat(partly("a\n\n\nb\n", "a\n\n\nb\n\n\nc\n", "a\n\nb\n\nc\n"))
        .isEqualTo("a\n\n\nb\n\nc\n");
  }

  @Test
  void aDeletionLeavesItsNeighboursAlone() {
    assertThat(partly("a  1\ngone\nb  2\n", "a  1\nb  2\n", "a 1\nb 2\n"))
        .isEqualTo("a  1\nb  2\n");
  }

  @Test
  void theLastLineGetsItsEndOnlyIfItWasEdited() {
    assertThat(partly("a\n", "a\nb", "a\nb\n")).isEqualTo("a\nb\n");
    assertThat(partly("b", "a\nb", "a\nb\n")).isEqualTo("a\nb");
  }

  @Test
  void theFileKeepsItsLineEndsWhateverTheFormatterWrites() {
    assertThat(partly("a  1\r\n", "a  1\r\nf(x)\r\n", "a 1\nf(\nx\n)\n"))
        .isEqualTo("a  1\r\nf(\r\nx\r\n)\r\n");
    assertThat(partly("a  1\n", "a  1\nb  2\n", "a 1\r\nb 2\r\n")).isEqualTo("a  1\nb 2\n");
  }

  @Test
  void linesThatTheEditEndedDifferentlyGetTheFilesEnds() {
    assertThat(partly("a  1\r\nb\r\nc\r\n", "a  1\r\nb\nnew\nc\r\n", "a 1\nb\nnew\nc\n"))
        .isEqualTo("a  1\r\nb\r\nnew\r\nc\r\n");
  }

  @Test
  void aByteOrderMarkAndBytesThatAreNotUtf8Survive() {
    assertThat(partly("ï»¿é  1\nz  3\n", "ï»¿ÿ  2\nz  3\n", "ÿ 2\nz 3\n"))
        .isEqualTo("ï»¿ÿ 2\nz  3\n");
  }

  @Test
  void editsFarApartDoNotClaimTheRepetitiveLinesBetween() {
    String body = IntStream.range(0, 3000).mapToObj(at -> "v  " + at % 7 + "\n").collect(joining());
    String edited = "top  1\n" + body + "bottom  2\n";
    assertThat(partly(body, edited, tidy(edited))).isEqualTo("top 1;\n" + body + "bottom 2;\n");
  }

  @Test
  void exactlyTheEditedLinesAreFormatted() {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      StringBuilder before = new StringBuilder();
      StringBuilder edited = new StringBuilder();
      StringBuilder expected = new StringBuilder();
      for (int number = random.nextInt(round == 0 ? 20_000 : 20); number > 0; number--) {
        String line = "line" + " ".repeat(1 + random.nextInt(3)) + "'" + number + "'\n";
        boolean old = random.nextInt(3) > 0;
        boolean stays = !old || random.nextInt(4) > 0;
        before.append(old ? line : "");
        edited.append(stays ? line : "");
        expected.append(!stays ? "" : old ? line : tidy(line));
      }
      assertThat(partly(before.toString(), edited.toString(), tidy(edited.toString())))
          .as("round %d", round)
          .isEqualTo(expected.toString());
    }
  }

  @Test
  void noChoiceOfChangesLosesTextOrMixesLineEnds() {
    Random random = new Random(2);
    for (int round = 0; round < 2000; round++) {
      String[] marks =
          random
              .ints(random.nextInt(30), 0, 9)
              .mapToObj(at -> "ab(){},'\"".substring(at, at + 1))
              .toArray(String[]::new);
      String edited = laidOut(marks, random).replace("\n", "\r\n") + "\r\n";
      String before =
          edited.lines().filter(line -> random.nextBoolean()).collect(joining("\r\n", "", "\r\n"));
      EditedLines lines = of(before, edited, laidOut(marks, random) + "\n");
      byte[] result =
          lines.with(lines.changes().stream().filter(any -> random.nextBoolean()).toList());
      assertThat(new String(result, ISO_8859_1))
          .as("round %d", round)
          .isEqualToIgnoringWhitespace(edited)
          .doesNotContainPattern("(?<!\r)\n");
    }
  }

  private static String laidOut(String[] marks, Random random) {
    String[] gaps = {" ", "  ", "\n", "\n  ", "\n\t", "\n\n"};
    return IntStream.range(0, marks.length)
        .mapToObj(at -> gaps[random.nextInt(gaps.length)] + marks[at])
        .collect(joining());
  }
}
