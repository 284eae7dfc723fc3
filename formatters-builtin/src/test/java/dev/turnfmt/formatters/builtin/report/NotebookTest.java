package dev.turnfmt.formatters.builtin.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotebookTest {
  private static final String TEXT =
      """
      {"cells": [
        {"cell_type": "markdown", "source": ["# Title"]},
        {"outputs": [{"source": ["other\\n"]}], "source": [
          "one\\n",
          "two\\nthree\\n",
          "four"]},
        {"source":
          "one\\ntwo"}
      ], "cut": [
      """;

  @ParameterizedTest
  @CsvSource({"1,1,2", "2,1,4", "2,2,5", "2,3,5", "2,4,6", "3,2,8", "9,1,1", "0,1,1"})
  void findsTheLineOfACellsRow(int cell, int row, int line) {
    assertThat(new Notebook(TEXT).line(cell, row)).isEqualTo(line);
  }
}
