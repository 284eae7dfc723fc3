package dev.turnfmt.engine.inplace;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.CommandResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlameTest {
  private static final Path ROOT = Path.of("/project");
  private static final List<Path> FILES =
      Stream.of("a.ts", "a.tsx", "src/b.ts", "lib/b.ts", "src/it's [x].ts", "src/only.ts")
          .map(ROOT::resolve)
          .toList();

  private final Blame blame = new Blame(FILES, ROOT);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          [error] a.ts: SyntaxError (1:7)          | a.ts
          [error] a.tsx: SyntaxError (1:7)         | a.tsx
          /project/src/b.ts:1:4: unexpected token  | src/b.ts
          ./lib/b.ts:3:1                           | lib/b.ts
          error: cannot format 'only.ts'.          | src/only.ts
          Failed to parse src/it's [x].ts.         | src/it's [x].ts
          invalid: a.ts, lib/b.ts                  | a.ts,lib/b.ts
          error in b.ts                            | ~~
          error in other/a.ts and a.ts.bak         | ~~
          formatted a.ts                           | ~~
          """)
  void aComplaintNamesItsFiles(String line, String expected) {
    assertThat(names(blame.complainedOf(CommandResult.exited(1, "", line)))).isEqualTo(expected);
  }

  @Test
  void aFileThatWentWellIsOnlyMentioned() {
    CommandResult result = CommandResult.exited(2, "", "a.ts 12ms\n\u001b[31merror\u001b[0m a.tsx");

    assertThat(names(blame.complainedOf(result))).isEqualTo("a.tsx");
    assertThat(names(blame.mentioned(result))).isEqualTo("a.ts,a.tsx");
  }

  @Test
  void stdoutCountsOnlyIfStderrNamesNothing() {
    assertThat(names(blame.complainedOf(CommandResult.exited(1, "a.ts:1", "a.tsx:1"))))
        .isEqualTo("a.tsx");
    assertThat(names(blame.complainedOf(CommandResult.exited(1, "a.ts:1", "failed"))))
        .isEqualTo("a.ts");
  }

  @Test
  void theOutputOfACrashProvesNothing() {
    CommandResult crash = CommandResult.of(CommandResult.Ending.CRASH, 139, new byte[0], "a.ts:1");

    assertThat(blame.mentioned(crash)).isEmpty();
  }

  private static String names(Set<Path> files) {
    return files.stream()
        .map(file -> ROOT.relativize(file).toString())
        .sorted()
        .collect(joining(","));
  }
}
