package com.example.keepsorted;

import dev.turnfmt.testkit.ChainStepTester;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UntilStableTest {
  private final ChainStepTester tester =
      ChainStepTester.of(new UntilStable()).withMember(new HalveSpaces());

  @Test
  void repeatsUntilNothingChanges() {
    tester.assertFormats("a.txt", "a        b\n", "a b\n");
  }

  @Test
  void givesUpAfterItsRounds() {
    tester.withOption("maxRounds", 2).assertCannotRun("a.txt", "a        b\n", "after 2 rounds");
  }

  @Test
  void keepsTheContract() {
    tester.assertKeepsContract(".txt", Map.of("a    b\n", "a b\n", "c d\n", "c d\n"));
  }
}
