package dev.turnfmt.engine.text;

import static dev.turnfmt.engine.text.EditedLinesTest.partly;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class IndentationTest {
  @Test
  void anEditedLineStaysInLineWithItsBlock() {
    assertThat(partly("if a:\n  b\n", "if a:\n  b\n  c( 1 )\n", "if a:\n    b\n    c(1)\n"))
        .isEqualTo("if a:\n  b\n  c(1)\n");
  }

  @Test
  void newLinesGoDeeperByTheFilesOwnStep() {
    assertThat(
            partly("f {\n\ta\n}\n", "f {\n\ta\n\tg { b }\n}\n", "f {\n  a\n  g {\n    b\n  }\n}\n"))
        .isEqualTo("f {\n\ta\n\tg {\n\t\tb\n\t}\n}\n");
  }

  @Test
  void aWronglyIndentedEditIsPutRightWhereTheFileFollowsTheFormatter() {
    assertThat(partly("f {\n  a  1\n}\n", "f {\n  a  1\n      b\n}\n", "f {\n  a 1\n  b\n}\n"))
        .isEqualTo("f {\n  a  1\n  b\n}\n");
  }

  @Test
  void anEditAtTheMarginIsMovedIntoItsBlock() {
    assertThat(partly("f {\n\ta\n}\n", "f {\nb\n\ta\n}\n", "f {\n  b\n  a\n}\n"))
        .isEqualTo("f {\n\tb\n\ta\n}\n");
  }

  @Test
  void linesThatAnEditEnclosesKeepTheirColumns() {
    assertThat(partly("a\nb\n", "if( x ){\na\nb\n}\n", "if (x) {\n  a\n  b\n}\n"))
        .isEqualTo("if (x) {\na\nb\n}\n");
  }

  @Test
  void aDirectiveAtTheMarginDoesNotEndItsBlock() {
    String before = "f {\n\tg {\n\t\th {\n\t\t\ta\n";
    assertThat(
            partly(
                before,
                before + "#if\n\t\t\tb( 1 )\n#endif\n",
                before.replace("\t", "  ") + "#if\n      b(1)\n#endif\n"))
        .isEqualTo(before + "#if\n\t\t\tb(1)\n#endif\n");
  }
}
