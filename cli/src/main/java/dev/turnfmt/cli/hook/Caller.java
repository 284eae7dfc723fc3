package dev.turnfmt.cli.hook;

/** Whoever waits for a hook's answer. */
public interface Caller {
  /** Says whether the host has cancelled or killed the hook. It is asked often, from any thread. */
  boolean isGone();

  /**
   * Hands over the text for the host, which may be empty. It is called once.
   *
   * @return whether the host got it
   */
  boolean deliver(String answer);
}
