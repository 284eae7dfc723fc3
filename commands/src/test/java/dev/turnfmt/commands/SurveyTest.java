package dev.turnfmt.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.CommandResult;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SurveyTest {
  private static final Path TOP = Path.of("/my project");
  private static final Path A = TOP.resolve("src/a.py");
  private static final Path OTHER_A = TOP.resolve("test/a.py");
  private static final Path B = TOP.resolve("b.py");
  private static final Survey CHECK = Survey.of("--check", 1);

  private static Set<Path> tidy(Survey survey, int exitCode, String output) {
    return survey.tidy(CommandResult.exited(exitCode, "", output), Set.of(A, OTHER_A, B), TOP);
  }

  @ParameterizedTest
  @ValueSource(strings = {"src/a.py", "Would reformat: ./src/a.py.", " --> src/a.py:1:2"})
  void aFileThatIsNamedIsNotTidy(String output) {
    assertThat(tidy(CHECK, 1, output)).containsOnly(OTHER_A, B);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a.py", "\u001b[31ma.py\u001b[0m", "/my project/src/a.py", "--- a/src/a.py"})
  void aNameFromAnUnknownStartCountsForEveryFileOfThatName(String output) {
    assertThat(tidy(CHECK, 1, output)).containsOnly(B);
  }

  @Test
  void aRunThatMayHaveGivenUpVouchesForNothing() {
    assertThat(tidy(CHECK, 2, "b.py: syntax error")).isEmpty();
    assertThat(tidy(CHECK, 1, "out of memory")).isEmpty();
    assertThat(tidy(CHECK, 0, "")).hasSize(3);
  }

  @Test
  void noiseNamesNothing() {
    assertThat(tidy(CHECK.noise("reading .*"), 0, "reading b.py")).hasSize(3);
  }
}
