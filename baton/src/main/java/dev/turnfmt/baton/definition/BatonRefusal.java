package dev.turnfmt.baton.definition;

/** Something that baton declines to do. The message names the cause and the fix. */
public final class BatonRefusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BatonRefusal(String message) {
    super(message);
  }
}
