package dev.turnfmt.baton.loop;

import dev.turnfmt.baton.store.RunFolder;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A loop's surroundings. */
public record Ports(
    StepRunner runner, AfterStep afterStep, Progress progress, BooleanSupplier interrupted) {
  private static final Duration INTERRUPT_GRACE = Duration.ofMillis(300);

  boolean shouldStop(RunFolder folder) {
    return interrupted.getAsBoolean() || folder.isCancelled();
  }

  /**
   * Says whether a child's failure comes from a stop. Ctrl-C reaches the child a moment before it
   * reaches this process.
   */
  boolean awaitStop(RunFolder folder) {
    long deadline = System.nanoTime() + INTERRUPT_GRACE.toNanos();
    while (!shouldStop(folder) && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
    }
    return shouldStop(folder);
  }
}
