package dev.turnfmt.baton.loop;

import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;

/** The port through which something acts on the files that a step changed. */
public interface AfterStep {
  /**
   * What was done.
   *
   * @param checks what the next agent should hear of the files; it may be empty
   * @param openErrors the errors of the whole run that still stand; likewise
   */
  record Result(List<String> changedFiles, String checks, String openErrors) {}

  /**
   * Is called before a step runs, and returns what to call after it.
   *
   * @param begunAt when the step was first begun, which for a resumed step was in an earlier
   *     process
   */
  Supplier<Result> watch(Instant begunAt);
}
