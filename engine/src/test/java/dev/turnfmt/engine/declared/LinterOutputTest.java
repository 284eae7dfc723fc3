package dev.turnfmt.engine.declared;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinterOutputTest {
  private static final Path ROOT = Path.of("/project");

  @ParameterizedTest
  @ValueSource(strings = {"a.c", "a:1:2: b.c", "two\nlines.c", "a\rb/c.c", "\u001b[31mred.c"})
  void aFindingReachesItsFileWhateverTheName(String name) {
    Path file = ROOT.resolve(name);
    String printed = "\u001b[1m" + name + ":3:4:\u001b[0m bad\n" + file + ":5: worse\n";
    CommandResult result =
        CommandResult.of(CommandResult.Ending.EXIT, 1, printed.getBytes(UTF_8), "");

    assertThat(LinterOutput.gnu(result, Set.of(file, ROOT.resolve("other.c")), ROOT))
        .extracting(Diagnostic::path, Diagnostic::line, Diagnostic::message)
        .containsExactly(tuple(file, 3, "bad"), tuple(file, 5, "worse"));
  }

  @Test
  void aCheckOfNoFilesMayNameAnyThatExistsAlsoWithBrackets(@TempDir Path folder)
      throws IOException {
    Path file = Files.createFile(folder.resolve("a (1).ts"));
    String printed =
        """
        a (1).ts(2,3): error TS2322: wrong
        a (1).ts(4,5): warning: odd
        12:30:00: done
        """;

    assertThat(LinterOutput.gnu(CommandResult.exited(1, printed, ""), Set.of(), folder))
        .map(Diagnostic::toString)
        .containsExactly(file + ":2:3 ERROR TS2322: wrong ", file + ":4:5 WARNING odd ");
  }
}
