package dev.turnfmt.commands.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShellLexerTest {
  /** A plain word stands for itself. */
  private static List<String> tokens(String text) {
    return new ShellLexer(text)
        .tokens().stream()
            .map(
                token ->
                    switch (token.kind()) {
                      case WORD -> token.text();
                      case OPERATOR -> "op " + token.text();
                      case GLOB -> "glob " + token.text();
                      case DYNAMIC -> "dynamic";
                    })
            .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<<<", "<<-", "&>>", "<<", ">>", ">|", "&>", ">&", "<&", "&&", "||", ">", "<", "|", "&",
        ";", "(", ")", "\n"
      })
  void theLongestOperatorEndsAWord(String operator) {
    assertThat(tokens("a" + operator + "b")).containsExactly("a", "op " + operator, "b");
  }

  @Test
  void quotesJoinWordsAndHideOperators() {
    assertThat(tokens("a\t 'b; c' \"d > e\"f'g' '' \"it's\" '\"'"))
        .containsExactly("a", "b; c", "d > efg", "", "it's", "\"");
  }

  @Test
  void whatABackslashEscapesDependsOnTheQuotes() {
    assertThat(tokens("a\\ b \\; \"\\\"\\$\\n\" '\\n'"))
        .containsExactly("a b", ";", "\"$\\n", "\\n");
  }

  @Test
  void aBackslashContinuesALine() {
    assertThat(tokens("a \\\n b\\\nc")).containsExactly("a", "bc");
  }

  @Test
  void aCommentBeginsAtAWordAndEndsWithItsLine() {
    assertThat(tokens("a#b # c > d\ne")).containsExactly("a#b", "op \n", "e");
  }

  @Test
  void onlyABarePatternIsAGlob() {
    assertThat(tokens("*.ts a? [ab] {a,b} '*.ts' \"*.ts\" \\*.ts"))
        .containsExactly("glob *.ts", "glob a?", "glob [ab]", "glob {a,b}", "*.ts", "*.ts", "*.ts");
  }

  @Test
  void anExpansionMakesItsWholeWordDynamic() {
    assertThat(tokens("$a \"x/$b\" *$c $d/* `e f` $(g h) '$i' \\$j"))
        .containsExactly(
            "dynamic", "dynamic", "dynamic", "dynamic", "dynamic", "dynamic", "$i", "$j");
  }

  @Test
  void substitutionsAreKeptWhole() {
    assertThat(new ShellLexer("a $(b $(c) d) \"`e`\" '$(f)' $(g").substitutions())
        .containsExactly("b $(c) d", "e", "g");
  }

  @Test
  void aDescriptorIsNoWord() {
    assertThat(tokens("a 2>b 2 >c")).containsExactly("a", "op >", "b", "2", "op >", "c");
  }

  @Test
  void theBodiesOfHereDocumentsAreSkipped() {
    assertThat(tokens("a <<'A' <<-B\nrm x\nB\nA\n> y\n\tB\nz"))
        .containsExactly("a", "op <<", "A", "op <<-", "B", "op \n", "z");
  }

  @Test
  void textThatBreaksOffIsReadAsFarAsItGoes() {
    assertThat(tokens("")).isEmpty();
    assertThat(tokens("a 'b c")).containsExactly("a", "b c");
    assertThat(tokens("a \"b c")).containsExactly("a", "b c");
    assertThat(tokens("a\\")).containsExactly("a\\");
    assertThat(tokens("<<A\nb")).containsExactly("op <<", "A", "op \n");
  }
}
