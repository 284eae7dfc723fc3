package dev.turnfmt.baton.changes;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExcerptTest {
  @TempDir Path folder;

  private static String file(String name, String line, int times) {
    return "diff --git a/"
        + name
        + " b/"
        + name
        + "\n@@ -0,0 +1 @@\n"
        + ("+" + line + "\n").repeat(times);
  }

  private Excerpt cut(String patch, int size) throws IOException {
    return Excerpt.of(Files.writeString(folder.resolve("patch"), patch), size);
  }

  @Test
  void whatFitsStaysWhole() throws IOException {
    String patch = file("a", "one", 900) + file("b", "two", 1);
    assertThat(cut(patch, patch.length())).isEqualTo(new Excerpt(patch, false));
  }

  @Test
  void aLargeFileDoesNotCrowdOutTheOthers() throws IOException {
    String work = file("work.ts", "the work", 200);
    Excerpt excerpt =
        cut(file("lock", "pinned", 50_000) + file("min.js", "x".repeat(90_000), 1) + work, 10_000);
    assertThat(excerpt.isCut()).isTrue();
    assertThat(excerpt.text())
        .endsWith("@@\n[… 1 more lines of this file]\n" + work)
        .containsPattern("\\+pinned\n\\[… 49\\d{3} more lines")
        .hasSizeLessThan(10_000);
  }

  @Test
  void filesBeyondTheSizeAreCounted() throws IOException {
    String patch =
        IntStream.range(0, 500).mapToObj(n -> file("f" + n, "line", 400)).collect(joining());
    assertThat(cut(patch, 10_000).text()).contains("a/f9 ").endsWith("[… 490 more files]\n");
  }

  @Test
  void controlCharactersAreSpeltOutAndLineEndsOnlyWhereTheyDiffer() throws IOException {
    assertThat(cut(file("a", "\033[2J\r", 1) + file("b", "one\r\n-one", 1), 10_000).text())
        .contains("+\\u001b[2J\n", "+one\\r\n-one\n");
  }
}
