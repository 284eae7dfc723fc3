package dev.turnfmt.api;

/** Decides whether a difference in content is a change that the model should hear of. */
public interface ChangeDetector {
  /** Returns the name that users write for {@code changeDetector}. */
  String id();

  /**
   * Returns a fingerprint of the content. The model hears of a file whose bytes differ after a
   * flush only if its fingerprint differs too. The file is written, and listed as changed, either
   * way.
   */
  byte[] fingerprint(Source source);
}
