package dev.turnfmt.testkit;

/** A fault whose cause is known for sure, so that nothing need guess at it from the results. */
final class Breach extends AssertionError {
  private static final long serialVersionUID = 1L;

  Breach(String message) {
    super(message);
  }

  Breach(String message, Throwable cause) {
    super(message, cause);
  }
}
