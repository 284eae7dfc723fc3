package com.example.keepsorted;

import dev.turnfmt.testkit.FormatterTester;
import java.util.Map;
import org.junit.jupiter.api.Test;

class KeepSortedTest {
  private final FormatterTester tester = FormatterTester.of(new KeepSorted());

  @Test
  void sortsOnlyInsideBlocks() {
    tester.assertFormats(
        "a.txt", "z\n" + block("b\na\n") + "y\nx", "z\n" + block("a\nb\n") + "y\nx");
  }

  @Test
  void keepsGroupsIndentedLinesAndLineEnds() {
    tester.assertFormats(
        "a.yaml",
        block("d:\r\n  - z\r\nc: 1\r\n\r\nb: 1\r\na: 1\r\n"),
        block("c: 1\r\nd:\r\n  - z\r\n\r\na: 1\r\nb: 1\r\n"));
  }

  @Test
  void canIgnoreCase() {
    tester.withOption("ignoreCase", true).assertFormats("a.txt", block("B\na\n"), block("a\nB\n"));
  }

  @Test
  void failsOnABlockWithoutAnEnd() {
    tester.assertFails("a.txt", "z\n// keep-sorted start\nb\na\n", "line 2: close this block");
  }

  @Test
  void keepsTheContract() {
    tester.assertKeepsContract(
        ".txt", Map.of(block("b\na\n"), block("a\nb\n"), block(""), block("")));
  }

  private static String block(String lines) {
    return "# keep-sorted start\n" + lines + "# keep-sorted end\n";
  }
}
