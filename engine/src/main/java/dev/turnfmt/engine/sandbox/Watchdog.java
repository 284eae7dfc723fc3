package dev.turnfmt.engine.sandbox;

import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.base.PluginCode;
import dev.turnfmt.engine.process.Patience;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs plugin code on another thread, and abandons it when it hangs or the flush is cancelled. */
record Watchdog(Executor threads, Cancellation cancellation) {
  static final CommandResult TIMEOUT =
      CommandResult.of(CommandResult.Ending.TIMEOUT, -1, new byte[0], "");

  private static final long POLL_MILLIS = 20;

  /** The task has the caller's context class loader, so a plugin's lanes have the plugin's. */
  <T> Future<T> start(Callable<T> task) {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    FutureTask<T> future = new FutureTask<>(() -> PluginCode.with(loader, task::call));
    threads.execute(future);
    return future;
  }

  <T> T await(Lease lease, Future<T> future) throws ToolException {
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return future.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException stillRunning) {
          if (cancellation.isRequested()
              ? lease.revokeIfIdleFor(Duration.ZERO)
              : lease.revokeIfOverdue()) {
            future.cancel(true);
            throw ToolException.failed(TIMEOUT);
          }
        } catch (InterruptedException e) {
          interrupted = true;
          cancellation.request();
        } catch (ExecutionException e) {
          throw asToolException(requireNonNullElse(e.getCause(), e));
        }
      }
    } finally {
      lease.revokeIfIdleFor(Duration.ZERO);
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Waits for a start that goes on whether or not this flush sees its end. */
  <T> T awaitStart(Future<T> start, Patience patience, Duration deadline) throws ToolException {
    long began = System.nanoTime();
    try {
      while (!cancellation.isRequested()) {
        try {
          return start.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException stillStarting) {
          patience.check(start, began + deadline.toNanos());
          if (System.nanoTime() - began > Patience.MAX_START.toNanos()) {
            throw ToolException.unavailable("it did not start within two minutes");
          }
        }
      }
    } catch (Patience.Exhausted e) {
      throw ToolException.unavailable(Patience.STILL_STARTING);
    } catch (ExecutionException e) {
      throw asToolException(requireNonNullElse(e.getCause(), e));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw ToolException.failed(TIMEOUT);
  }

  static ToolException asToolException(Throwable thrown) {
    return thrown instanceof ToolException known ? known : ToolException.failed(Thrown.of(thrown));
  }
}
