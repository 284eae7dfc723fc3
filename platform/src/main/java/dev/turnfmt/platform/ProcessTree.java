package dev.turnfmt.platform;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A process and everything that it starts. They inherit a variable as their mark, by which those
 * whose parent has gone are still found.
 */
public record ProcessTree(String variable, String value) {
  private static final Duration KILL_PATIENCE = Duration.ofMillis(500);
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

  /** Starts the tree's first process. */
  public Process start(ProcessBuilder builder) throws IOException {
    builder.environment().put(variable, value);
    return builder.start();
  }

  /**
   * Ends the whole tree, and returns once none of it can write a file any more.
   *
   * @param first the first process, if it is known
   * @param grace how long the processes have to end by themselves; without any, they are not asked
   */
  public void end(Optional<ProcessHandle> first, Duration grace) {
    List<ProcessHandle> family =
        first.filter(ProcessHandle::isAlive).stream()
            .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
            .toList();
    if (!grace.isZero()) {
      running(family).forEach(ProcessHandle::destroy);
      await(family, grace, process -> {});
    }
    family.forEach(ProcessHandle::destroyForcibly);
    await(family, KILL_PATIENCE, ProcessHandle::destroyForcibly);
  }

  private void await(List<ProcessHandle> family, Duration patience, Consumer<ProcessHandle> urge) {
    long deadline = System.nanoTime() + patience.toNanos();
    for (List<ProcessHandle> left = running(family); !left.isEmpty(); left = running(family)) {
      left.forEach(urge);
      if (System.nanoTime() - deadline > 0) {
        return;
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  /** A process that has ended counts as alive until it is collected, but has no command. */
  private List<ProcessHandle> running(List<ProcessHandle> family) {
    return Stream.concat(
            family.stream()
                .filter(process -> process.isAlive() && process.info().command().isPresent()),
            ProcessHandle.allProcesses()
                .filter(process -> Os.hasVariable(process, variable + "=" + value))
                .filter(process -> !process.equals(ProcessHandle.current())))
        .distinct()
        .toList();
  }
}
