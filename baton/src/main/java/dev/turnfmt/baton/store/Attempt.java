package dev.turnfmt.baton.store;

import java.time.Instant;
import java.util.Optional;

/**
 * One process that works on a step.
 *
 * @param name that of its folder, its record and its output
 */
public record Attempt(String name, Visit visit, Actor actor, Instant startedAt) {
  /**
   * One pass of a run through a step. A panel, a second asking and a resume give it several
   * attempts.
   *
   * @param question for a review, a digest of all that it is asked and shown; else empty
   */
  public record Visit(String step, int iteration, Instant begunAt, String question) {}

  /**
   * Who makes an attempt.
   *
   * @param name an agent's, or the command
   */
  public record Actor(
      String name, boolean isAgent, Optional<String> runner, Optional<String> model) {
    public static Actor command(String line) {
      return new Actor(line, false, Optional.empty(), Optional.empty());
    }
  }
}
