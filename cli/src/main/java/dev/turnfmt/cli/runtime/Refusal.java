package dev.turnfmt.cli.runtime;

/** Wrong usage or config, or something that a command declines to do. It ends in exit code 2. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes a message that names the cause and the fix. */
  public Refusal(String message) {
    super(message);
  }
}
