package dev.turnfmt.baton.loop;

import dev.turnfmt.baton.definition.Agent;
import dev.turnfmt.baton.store.Usage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The port through which an attempt gets done. It is called from several threads at once. */
public interface StepRunner {
  /** A step for an agent, with everything chosen. */
  record AgentTask(String runner, Agent agent, Optional<String> model, String prompt) {}

  /**
   * Where an attempt keeps its files, and when it must end.
   *
   * @param stop once true, the attempt returns early, as a failure
   */
  record Bounds(Path folder, Optional<Duration> timeout, BooleanSupplier stop) {}

  /**
   * What an agent is at.
   *
   * @param tool the one that is running, with what it works on
   * @param needsModel whether its last word was a tool call, so that it will spend more
   */
  record Activity(Optional<String> tool, boolean needsModel, Usage usage) {
    public static final Activity NONE = new Activity(Optional.empty(), false, Usage.NONE);
  }

  /**
   * How an attempt ended.
   *
   * @param output an agent's final reply, or the tail of what a command printed
   * @param failure why the step counts as not done, whatever its exit code
   */
  record Reply(int exitCode, String output, Optional<String> failure, Usage usage) {
    public static Reply failed(String cause, Usage usage) {
      return new Reply(-1, "", Optional.of(cause), usage);
    }
  }

  /** Runs an agent, and tells of each change in what it is at. */
  Reply ask(AgentTask task, Bounds bounds, Consumer<Activity> changes) throws IOException;

  Reply execute(List<String> command, Bounds bounds) throws IOException;

  /**
   * Ends what a killed baton left running in a folder, and reads what an agent has written there.
   * The reply is a failure unless its host had finished.
   */
  Reply salvage(Path folder, Optional<String> runner) throws IOException;
}
