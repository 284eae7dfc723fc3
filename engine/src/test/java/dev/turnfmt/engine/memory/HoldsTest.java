package dev.turnfmt.engine.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.report.OpenError;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class HoldsTest {
  private final Holds holds = SessionMemory.of(SessionState.EMPTY, Optional.empty()).holds();

  private boolean holds(OpenError... errors) {
    return holds.decide(List.of(errors), file -> file).verdict() == Holds.Verdict.HOLD;
  }

  private static OpenError finding(int line, String message) {
    return new OpenError("lint", Path.of("/a"), line, 1, "rule", message);
  }

  private static OpenError syntaxError(String output) {
    return new OpenError("format", Path.of("/a"), 0, 0, "", output);
  }

  @Test
  void fewerOfTheSameErrorsDoNotHoldAndOneMoreDoes() {
    assertThat(holds(finding(1, "a"), finding(2, "b"))).isTrue();
    assertThat(holds(finding(5, "b"))).isFalse();
    assertThat(holds(finding(5, "b"), finding(6, "b"))).isTrue();
  }

  @Test
  void aSyntaxErrorIsKnownByItsOwnLineAndNotByItsNeighbours() {
    assertThat(holds(syntaxError("Unexpected (9:3)\n  8 | x\n> 9 | a(;\n    |   ^"))).isTrue();
    assertThat(holds(syntaxError("Unexpected (10:3)\n   9 | y\n> 10 | a(;\n     |   ^"))).isFalse();
    assertThat(holds(syntaxError("Unexpected (9:3)\n  8 | x\n> 9 | b[;\n    |   ^"))).isTrue();
  }
}
