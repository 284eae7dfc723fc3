package dev.turnfmt.api;

/** Decides whether a difference in content is a change that the model should hear of. */
public interface ChangeDetector {
  /** Returns the name that users write for {@code changeDetector}. */
  String id();

  /**
   * Returns a fingerprint of the content. A file whose bytes differ after a flush is reported as
   * changed only if its fingerprint differs too. It is written either way.
   */
  byte[] fingerprint(Source source);
}
