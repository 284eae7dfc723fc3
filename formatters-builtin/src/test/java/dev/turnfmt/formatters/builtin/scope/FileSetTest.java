package dev.turnfmt.formatters.builtin.scope;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FileSetTest {
  private static final List<String> FILES =
      List.of("a.py", "src/a.py", "src/x/a.py", "src/x/b.py", "src/[id]/a.py", "srcs/a.py");

  @Test
  void aGuessThatHoldsIsKeptThoughItCoversNothingYet() {
    assertThat(FileSet.of(List.of("lib/**", "src/x/**")).spell(FILES))
        .containsExactly("lib/**", "src/x/**");
  }

  @Test
  void aGuessThatIsTooWideGivesWayToTheWidestFoldersThatHold() {
    FileSet files = FileSet.folder("src").and(file -> !file.equals("src/a.py"));
    assertThat(files.spell(FILES)).containsExactly("src/x/**", "src/\\[id\\]/**");
  }

  @Test
  void whatTwoSetsShareIsNoWiderThanEither() {
    FileSet sources = FileSet.folder("src");
    assertThat(FileSet.folder("").and(sources).guesses()).containsExactly("src/**");
    assertThat(FileSet.of(List.of("*.py", "src/x/**")).and(sources).guesses())
        .containsExactly("src/**/*.py", "src/x/**");
  }

  @Test
  void theGlobsForAnyPatternCoverJustItsFiles() {
    List<String> parts =
        List.of(
            "^", "$", "src", "/", "a", "x", ".*", "\\.py", "|", "s?", "(a|x)", "[^/]+", "(?!x)");
    Random random = new Random(14);
    for (int round = 0; round < 2000; round++) {
      String regex =
          String.join(
              "",
              Stream.generate(() -> parts.get(random.nextInt(parts.size())))
                  .limit(1 + random.nextInt(6))
                  .toList());
      FileSet files = PathRegex.search("", regex).orElseThrow();
      assertThat(FILES.stream().filter(FileSet.of(files.spell(FILES))::contains))
          .as(regex)
          .isEqualTo(FILES.stream().filter(files::contains).toList());
    }
  }
}
