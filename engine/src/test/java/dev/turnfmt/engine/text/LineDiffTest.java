package dev.turnfmt.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineDiffTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 5, 50, 8000})
  void hunksTurnOneTextIntoTheOther(int size) {
    Random random = new Random(size);
    List<String> before = random.ints(size, 0, 2 * size + 1).mapToObj(Integer::toString).toList();
    List<String> after =
        before.stream()
            .flatMap(
                line ->
                    switch (random.nextInt(9)) {
                      case 0 -> Stream.<String>empty();
                      case 1 -> Stream.of(line, "new");
                      default -> Stream.of(line);
                    })
            .toList();
    List<String> patched = new ArrayList<>();
    int done = 0;
    for (LineDiff.Hunk hunk : LineDiff.hunks(before, after)) {
      patched.addAll(before.subList(done, hunk.from()));
      patched.addAll(after.subList(hunk.newFrom(), hunk.newTo()));
      done = hunk.to();
    }
    patched.addAll(before.subList(done, size));
    assertThat(patched).isEqualTo(after);
  }

  @Test
  void aMissingFinalNewlineIsMarked() {
    assertThat(LineDiff.unified("f", "a", "a\n", 3))
        .endsWith("-a\n\\ No newline at end of file\n+a\n");
  }
}
