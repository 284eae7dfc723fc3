package dev.turnfmt.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiffsTest {
  private static final Path TOP = Path.of("/project");
  private static final String A = "--- a.py\n+++ a.py\n@@ -1,3 +1,3 @@\n-a=1\n+a = 1\n \n b\n\n";
  private static final String B = "--- b.py\n+++ b.py\n@@ -1,2 +1 @@\n b\n-\n\n";

  private static Optional<String> apply(String output, String file, String text) {
    return new Diffs(output, TOP).apply(TOP.resolve(file), text);
  }

  @Test
  void eachFileGetsItsOwnChange() {
    assertThat(apply(A + B, "a.py", "a=1\n\nb\nc\n")).contains("a = 1\n\nb\nc\n");
    assertThat(apply(A + B, "b.py", "b\n\n")).contains("b\n");
    assertThat(apply(A + B, "c.py", "b\n\n")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a=2\n\nb\n", "a=1\n", "a=1\n\nb", "a=1\n\nb\n\u001b\n", "a=1\n\nb\n-- c\n"})
  void anotherTextOrOneThatADiffCannotShowIsLeftToTheTool(String text) {
    assertThat(apply(A, "a.py", text)).isEmpty();
  }

  @Test
  void aFileWithTwoDiffsHasNone() {
    assertThat(apply(A + A, "a.py", "a=1\n\nb\n")).isEmpty();
  }
}
