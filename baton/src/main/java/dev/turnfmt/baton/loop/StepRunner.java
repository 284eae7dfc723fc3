package dev.turnfmt.baton.loop;

import dev.turnfmt.baton.definition.Agent;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The port through which the loop gets a step done. */
public interface StepRunner {
  /** A step for an agent, with everything chosen. */
  record AgentTask(String runner, Agent agent, Optional<String> model, String prompt) {}

  /**
   * How a step ended.
   *
   * @param output an agent's final reply, or the tail of what a command printed
   * @param failure why the step counts as not done, whatever its exit code
   */
  record Reply(int exitCode, String output, Optional<String> failure) {}

  /** Runs an agent, and returns early once told to stop. */
  Reply ask(AgentTask task, Optional<Duration> timeout, BooleanSupplier stop) throws IOException;

  /** Runs a command, and returns early once told to stop. */
  Reply execute(List<String> command, Optional<Duration> timeout, BooleanSupplier stop)
      throws IOException;
}
