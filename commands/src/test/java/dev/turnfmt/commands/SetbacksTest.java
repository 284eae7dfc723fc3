package dev.turnfmt.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.CommandResult;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SetbacksTest {
  private static final CommandResult BROKEN = CommandResult.exited(2, "", "unknown rule");

  private final Setbacks setbacks =
      new Setbacks(
          new Reading((source, run) -> false, List.of(), Map.of(), Optional.empty(), false));

  @BeforeEach
  void twoPartsFail() {
    setbacks.failed(BROKEN);
    setbacks.failed(BROKEN);
  }

  @Test
  void theThirdFailureAlikeStandsForTheRest() {
    assertThat(setbacks.foreseen()).isEmpty();
    setbacks.failed(BROKEN);
    assertThat(setbacks.foreseen()).contains(BROKEN);
  }

  @Test
  void nothingIsForeseenOnceAPartHasWorked() {
    setbacks.worked();
    setbacks.failed(BROKEN);
    assertThat(setbacks.foreseen()).isEmpty();
  }

  @Test
  void nothingIsForeseenFromDifferentCauses() {
    setbacks.failed(CommandResult.exited(2, "", "no such plugin"));
    assertThat(setbacks.foreseen()).isEmpty();
  }
}
