package dev.turnfmt.formatters.builtin.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.formatters.builtin.Turns;
import dev.turnfmt.testkit.FormatterTester;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class EditorConfigTest {
  @RegisterExtension final Turns turns = new Turns("editorconfig");

  private static FormatterTester with(String rules) {
    return FormatterTester.of("editorconfig")
        .withFile(".editorconfig", "root = true\n[*]\n" + rules + "\n");
  }

  @Test
  void trimsBlanksBeforeEveryKindOfLineEnd() {
    with("trim_trailing_whitespace = TRUE")
        .assertFormats("a.txt", " a \t\r\nb \n \nc \rd ", " a\r\nb\n\nc\rd");
  }

  @Test
  void addsAFinalNewlineOfTheFilesOwnKind() {
    with("insert_final_newline = true").assertFormats("a.txt", "a\r\nb", "a\r\nb\r\n");
    with("insert_final_newline = true").assertUnchanged("a.txt", "");
    with("insert_final_newline = false").assertFormats("a.txt", "a\nb\n\n", "a\nb");
  }

  @Test
  void convertsLineEnds() {
    with("end_of_line = crlf\ninsert_final_newline = true")
        .assertFormats("a.txt", "\ufeffa\nb\r\nc\rd", "\ufeffa\r\nb\r\nc\r\nd\r\n");
  }

  @Test
  void followsSectionsNearerFilesAndUnset() {
    FormatterTester tester =
        with("trim_trailing_whitespace = true\n[*.{md,diff}]\ntrim_trailing_whitespace = false")
            .withFile("vendor/.editorconfig", "[*]\ntrim_trailing_whitespace = unset\n");
    tester.assertUnchanged("docs/a.md", "a  \n");
    tester.assertUnchanged("vendor/a.txt", "a  \n");
  }

  @Test
  void passesOverWhatMakesNoSense() {
    with("end_of_line = sideways\nstray words\nindent_size = wide\ninsert_final_newline = true")
        .assertFormats("a.txt", "a", "a\n");
  }

  @Test
  void readsAConfigWithAByteOrderMarkAndReportsAnOpenSection() {
    FormatterTester.of("editorconfig")
        .withFile(".editorconfig", "\ufeff[*]\r\ninsert_final_newline = true")
        .assertFormats("a.txt", "a", "a\n");
    with("[*\nindent_size = 2").assertSkips("a.txt", "a", "unavailable");
  }

  @Test
  void seesAnEditAtOnce() {
    turns.project.write(".editorconfig", "[*]\nend_of_line = cr\n");
    assertThat(turns.format("a.txt", "a\r\n")).isEqualTo("a\r");
    turns.project.write(".editorconfig", "[*]\nend_of_line = lf\n");
    assertThat(turns.format("a.txt", "a\r\n")).isEqualTo("a\n");
  }

  @Test
  void keepsTheContract() {
    with("trim_trailing_whitespace = true")
        .assertKeepsContract(".txt", Map.of("a \n", "a\n", "b\t", "b"));
  }
}
