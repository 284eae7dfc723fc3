package dev.turnfmt.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

final class Rejections {
  private Rejections() {}

  static void assertRejected(Runnable assertion, String... phrases) {
    assertThatThrownBy(assertion::run)
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(phrases);
  }
}
