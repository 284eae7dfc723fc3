package dev.turnfmt.formatters.builtin.node;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkerScriptTest {
  private static final int LONGEST_VARIABLE_ON_LINUX = 128 << 10;

  @ParameterizedTest
  @ValueSource(strings = {"prettier.mjs", "markdownlint.mjs", "eslint.mjs", "stylelint.mjs"})
  void fitsInAVariableWithRoomToSpare(String module) {
    assertThat(WorkerScript.url(module).length()).isLessThan(LONGEST_VARIABLE_ON_LINUX * 3 / 4);
  }
}
