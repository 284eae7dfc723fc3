package dev.turnfmt.baton.store;

import java.util.List;

/**
 * What an attempt's output says.
 *
 * @param summary after a failure, its cause
 */
public record Envelope(
    Outcome outcome, String summary, List<String> findings, String acceptanceNote) {
  public static final Envelope STOPPED = of(Outcome.STOPPED, "");

  public static Envelope of(Outcome outcome, String summary) {
    return new Envelope(outcome, summary, List.of(), "");
  }
}
