package dev.turnfmt.engine.process;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.platform.Launch;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One long-lived process that answers one request at a time. */
final class Worker {
  private static final int STDERR_BYTES = 1 << 16;
  private static final long POLL_MILLIS = 20;

  /**
   * How often a reply is still waited for once the process is dead: it may have exited after
   * sending it.
   */
  private static final int POLLS_AFTER_DEATH = 25;

  interface Check<X extends Exception> {
    void run() throws X;
  }

  /** What the worker is doing, and since when. */
  private record Phase(boolean starting, long since) {
    boolean isOverdue(Duration deadline) {
      long allowed = Math.max(deadline.toNanos(), starting ? Patience.MAX_START.toNanos() : 0);
      return System.nanoTime() - since > allowed;
    }
  }

  private volatile Phase phase = new Phase(true, System.nanoTime());
  private final Child child;
  private final Variables variables;
  private final Executor threads;
  private final OutputTail stderr = new OutputTail(STDERR_BYTES);

  Worker(Launch launch, Variables variables, Executor threads) throws IOException {
    this.child = Child.start(launch, Child.newTree());
    this.variables = variables;
    this.threads = threads;
    threads.execute(this::collectStderr);
  }

  /** Sends a request, and returns its reply for {@link #await}. */
  Future<List<String>> send(byte[] request) {
    Process process = child.process();
    if (!isStarting()) {
      enter(false);
    }
    FutureTask<List<String>> exchange =
        new FutureTask<>(
            () -> {
              process.getOutputStream().write(request);
              process.getOutputStream().flush();
              List<String> reply =
                  Frames.read(process.getInputStream(), this::enter, variables::read);
              enter(false);
              return reply;
            });
    threads.execute(exchange);
    return exchange;
  }

  boolean isStarting() {
    return phase.starting();
  }

  private void enter(boolean starting) {
    phase = new Phase(starting, System.nanoTime());
  }

  /**
   * Waits for a reply. The deadline does not run while the worker starts.
   *
   * @param whileStarting may end the wait, and leave the worker be, as a cancellation does
   * @throws ToolException with a crash or a timeout, after which the worker is gone
   */
  <X extends Exception> List<String> await(
      Future<List<String>> exchange, Commands limits, Check<X> whileStarting)
      throws ToolException, X {
    Process process = child.process();
    int pollsAfterDeath = 0;
    while (!phase.isOverdue(limits.timeout())) {
      limits.cancellation().check();
      try {
        return exchange.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException stillWorking) {
        if (!process.isAlive() && ++pollsAfterDeath > POLLS_AFTER_DEATH) {
          throw fail(CommandResult.Ending.CRASH, "The worker died.");
        }
        if (isStarting()) {
          whileStarting.run();
        }
      } catch (ExecutionException e) {
        throw fail(
            CommandResult.Ending.CRASH,
            e.getCause() instanceof EOFException
                ? "The worker died."
                : "The worker failed: " + e.getCause());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        break;
      }
    }
    throw fail(
        CommandResult.Ending.TIMEOUT, isStarting() ? "It did not start in two minutes." : "");
  }

  private ToolException fail(CommandResult.Ending ending, String cause) {
    stop();
    return ToolException.failed(
        CommandResult.of(ending, -1, new byte[0], (stderr.text().strip() + "\n" + cause).strip()));
  }

  void stop() {
    child.kill();
  }

  private void collectStderr() {
    try (InputStream in = child.process().getErrorStream()) {
      in.transferTo(stderr);
    } catch (IOException ignored) {
      // The worker is gone, and its request says so.
    }
  }
}
