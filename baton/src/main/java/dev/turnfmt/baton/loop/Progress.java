package dev.turnfmt.baton.loop;

import java.util.List;
import java.util.Optional;

/** Hears of a run's steps as they happen. */
public interface Progress {
  /**
   * A step that is being attempted.
   *
   * @param actor the agent's name, or the command
   */
  record Attempt(String step, String actor, Optional<String> model, int iteration) {}

  void started(Attempt attempt);

  /**
   * The outcome is {@code accept}, {@code reject}, {@code done}, {@code no verdict}, {@code failed}
   * or {@code stopped}.
   */
  void finished(Attempt attempt, String outcome, List<String> findings);
}
