package dev.turnfmt.cli.hook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UntoldTest {
  private final Untold untold = new Untold(10, " ");

  @Test
  void whatDoesNotFitWaitsForTheNextAnswer() {
    List.of("a", "bbbbbb", "cccccc").forEach(untold::add);
    assertThat(untold.next()).containsExactly("a", "cccccc");
    untold.strikeOut(untold.next());
    assertThat(untold.next()).containsExactly("bbbbbb");
  }

  @Test
  void theOldestGoWhenNobodyListens() {
    IntStream.range(100, 999).forEach(number -> untold.add("#" + number));
    assertThat(untold.texts()).hasSize(32).endsWith("#998");
  }
}
