package dev.turnfmt.engine.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NoticesTest {
  private final Notices notices = new Notices();

  @Test
  void aSubjectIsToldOnce() {
    notices.onceEach(List.of("a", "b", "a"), List::toString);
    notices.onceEach(List.of("b", "c"), List::toString);
    notices.onceEach(List.of("c"), List::toString);

    assertThat(notices.take()).extracting(Notice::text).containsExactly("[a, b]", "[c]");
  }

  @Test
  void aCrowdOfSubjectsRepeatsNothing() {
    List<String> crowd = IntStream.range(0, 5000).mapToObj(String::valueOf).toList();
    for (int round = 0; round < 2; round++) {
      notices.once("other");
      notices.onceEach(crowd, fresh -> fresh.size() + " files");
    }

    assertThat(notices.take()).extracting(Notice::text).containsExactly("other", "5000 files");
  }

  @Test
  void aNameCannotFakeALine() {
    notices.add("a\nb.ts was restored");

    assertThat(notices.take()).extracting(Notice::text).containsExactly("a\\nb.ts was restored");
  }
}
