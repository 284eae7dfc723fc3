package dev.turnfmt.engine.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Diagnostic;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnusedTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          true  | F401 | `os` imported but unused
          true  | F841 | Local variable `x` is assigned to but never used
          true  | ~~ | F401 'os' imported but unused
          true  | no-unused-vars | 'a' is defined but never used.
          true  | lint/correctness/noUnusedImports | Several of these imports are not needed.
          true  | no-useless-assignment | This assigned value is not used in subsequent statements.
          true  | SC2034 | name appears unused. Verify use (or export if used externally).
          false | F821 | Undefined name `unused`
          false | no-undef | 'neverUsed' is not defined.
          false | no-unused-expressions | Expected an assignment or function call.
          false | no-use-before-define | 'a' was used before it was defined.
          """)
  void theWordsDecide(boolean unused, String rule, String message) {
    Diagnostic found = Diagnostic.of(Path.of("/a"), 1, 1, Diagnostic.Severity.ERROR, message);
    assertThat(Unused.isAllItSays(found.withRule(rule))).isEqualTo(unused);
  }
}
