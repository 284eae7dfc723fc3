package dev.turnfmt.baton.store;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How an attempt ended, if it has. */
public enum Outcome {
  RUNNING,
  ACCEPT,
  REJECT,
  DONE,
  NO_VERDICT,
  FAILED,
  STOPPED;

  static Optional<Outcome> of(String word) {
    return Stream.of(values()).filter(outcome -> outcome.word().equals(word)).findFirst();
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  public boolean isVerdict() {
    return this == ACCEPT || this == REJECT;
  }

  /** Says whether the run cannot go on from it. */
  public boolean isFailure() {
    return this == FAILED || this == NO_VERDICT;
  }

  /** Says whether the attempt came to an end of its own. */
  public boolean isEnd() {
    return this != RUNNING && this != STOPPED;
  }
}
