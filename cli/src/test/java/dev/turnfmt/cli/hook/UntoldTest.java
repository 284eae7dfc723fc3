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
  void allGoBeforeAHoldAndOnlyTheLongOnesLoseLines() {
    String lines = "one\n" + "x".repeat(50);
    List.of(lines, "HOLD", "short").forEach(untold::add);
    assertThat(untold.joinAllBefore("HOLD", 65)).isEqualTo(lines + " short HOLD");
    assertThat(untold.joinAllBefore("HOLD", 64)).isEqualTo("one\n... (truncated) short HOLD");
    assertThat(untold.joinAllBefore("HOLD", 4)).isEqualTo("HOLD");
  }

  @Test
  void theOldestGoWhenNobodyListens() {
    IntStream.range(100, 999).forEach(number -> untold.add("#" + number));
    assertThat(untold.texts()).hasSize(32).endsWith("#998");
  }
}
