package dev.turnfmt.engine.process;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.platform.Launch;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The worker of one launch, and its successors. Requests take turns; one that leaves a starting
 * worker hands its turn to a thread that sees the start through.
 */
final class WorkerSlot {
  private final Launch launch;
  private final Executor threads;
  private final Semaphore turn = new Semaphore(1, true);
  private volatile @Nullable Worker worker;

  /** The end of a start that nobody waited for, which the next request is told. */
  private @Nullable ToolException unheardTimeout;

  WorkerSlot(Launch launch, Executor threads) {
    this.launch = launch;
    this.threads = threads;
  }

  /** Asks the worker, and asks a new one if it died. */
  List<String> ask(byte[] frame, Commands limits, Patience patience)
      throws IOException, ToolException, Patience.Exhausted {
    long deadline = System.nanoTime() + limits.timeout().toNanos();
    Worker.Check<Patience.Exhausted> whileStarting = () -> patience.check(launch, deadline);
    awaitTurn(limits.cancellation(), whileStarting);
    boolean handedOn = false;
    try {
      try {
        return askOnce(frame, limits, whileStarting);
      } catch (ToolException e) {
        if (!ended(e, CommandResult.Ending.CRASH)) {
          throw e;
        }
        return askOnce(frame, limits, whileStarting);
      }
    } catch (Patience.Exhausted e) {
      handedOn = true;
      throw e;
    } finally {
      if (!handedOn) {
        turn.release();
      }
    }
  }

  private List<String> askOnce(
      byte[] frame, Commands limits, Worker.Check<Patience.Exhausted> whileStarting)
      throws IOException, ToolException, Patience.Exhausted {
    limits.cancellation().check();
    ToolException timeout = unheardTimeout;
    unheardTimeout = null;
    if (timeout != null) {
      throw timeout;
    }
    Worker asked = worker;
    if (asked == null) {
      asked = new Worker(launch, threads);
      worker = asked;
    }
    Future<List<String>> exchange = asked.send(frame);
    try {
      return asked.await(exchange, limits, whileStarting);
    } catch (Patience.Exhausted e) {
      seeThrough(asked, exchange, limits);
      throw e;
    } catch (ToolException e) {
      worker = null;
      throw e;
    }
  }

  private void seeThrough(Worker starting, Future<List<String>> exchange, Commands limits) {
    Commands beyondTheFlush = new Commands(threads, limits.timeout(), new Cancellation(), 0);
    threads.execute(
        () -> {
          try {
            starting.<RuntimeException>await(exchange, beyondTheFlush, () -> {});
          } catch (ToolException e) {
            worker = null;
            unheardTimeout =
                starting.isStarting() && ended(e, CommandResult.Ending.TIMEOUT) ? e : null;
          } finally {
            turn.release();
          }
        });
  }

  private void awaitTurn(Cancellation cancellation, Worker.Check<Patience.Exhausted> whileStarting)
      throws InterruptedIOException, Patience.Exhausted {
    try {
      for (long millis = 0; !turn.tryAcquire(millis, TimeUnit.MILLISECONDS); millis = 200) {
        cancellation.check();
        Worker current = worker;
        if (current != null && current.isStarting()) {
          whileStarting.run();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while waiting for the worker");
    }
  }

  private static boolean ended(ToolException failure, CommandResult.Ending ending) {
    return failure.outcome().failure().orElseThrow().ending() == ending;
  }

  /** Says whether a request, or a start that one has left, is under way. */
  boolean isBusy() {
    return turn.availablePermits() == 0;
  }

  void stop() {
    Worker running = worker;
    worker = null;
    if (running != null) {
      running.stop();
    }
  }
}
