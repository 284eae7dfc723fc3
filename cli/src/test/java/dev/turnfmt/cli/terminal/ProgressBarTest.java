package dev.turnfmt.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
  private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
  private final PrintStream terminal = new PrintStream(screen, true, UTF_8);

  @Test
  void longWorkIsDrawnAndThenErased() {
    try (ProgressBar bar = new ProgressBar(terminal)) {
      bar.update(1, 4);
      bar.showAfter(Duration.ZERO);
      Scratch.await(() -> screen.size() > 0);
    }
    assertThat(screen.toString(UTF_8)).contains(" ██████░", "1/4 files").endsWith("\r\033[K");
  }

  @Test
  void shortWorkLeavesNoTrace() {
    try (ProgressBar bar = new ProgressBar(terminal)) {
      bar.showAfter(Duration.ofHours(1));
      bar.update(4, 4);
    }
    assertThat(screen.size()).isZero();
  }
}
