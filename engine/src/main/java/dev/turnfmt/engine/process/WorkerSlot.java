package dev.turnfmt.engine.process;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.platform.Launch;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * The worker of one launch, and its successors. Requests take turns. One that stops waiting hands
 * its turn to a thread that sees the exchange through, as other sessions still need the worker.
 */
final class WorkerSlot {
  private final Launch launch;
  private final Variables variables;
  private final Executor threads;
  private final Semaphore turn = new Semaphore(1, true);
  private volatile @Nullable Worker worker;
  private volatile boolean wasAsked;
  private boolean stopped;

  /** The end of a start that nobody waited for, which the next request is told. */
  private @Nullable ToolException unheardTimeout;

  WorkerSlot(Launch launch, Executor threads) {
    this.launch = launch;
    this.variables = new Variables(launch.environment());
    this.threads = threads;
  }

  /** What the worker reads is not known before its first reply, which is then worth waiting for. */
  boolean maySuit(Map<String, String> environment) {
    return !wasAsked || variables.agreeWith(environment);
  }

  /**
   * Asks the worker, and asks a new one if it died.
   *
   * @return nothing if it turns out to read a variable in which the asker's environment differs
   */
  Optional<List<String>> ask(
      byte[] frame, Map<String, String> environment, Commands limits, Patience patience)
      throws IOException, ToolException, Patience.Exhausted {
    long deadline = System.nanoTime() + limits.timeout().toNanos();
    Worker.Check<Patience.Exhausted> whileStarting = () -> patience.check(launch, deadline);
    awaitTurn(limits.cancellation(), whileStarting);
    AtomicBoolean handedOn = new AtomicBoolean();
    try {
      if (!maySuit(environment)) {
        return Optional.empty();
      }
      List<String> reply;
      try {
        reply = askOnce(frame, limits, whileStarting, handedOn);
      } catch (ToolException e) {
        if (!ended(e, CommandResult.Ending.CRASH)) {
          throw e;
        }
        reply = askOnce(frame, limits, whileStarting, handedOn);
      }
      return Optional.of(reply).filter(any -> variables.agreeWith(environment));
    } catch (IOException | ToolException e) {
      if (variables.agreeWith(environment)) {
        throw e;
      }
      return Optional.empty();
    } finally {
      if (!handedOn.get()) {
        endTurn();
      }
    }
  }

  private void endTurn() {
    wasAsked = true;
    turn.release();
  }

  private List<String> askOnce(
      byte[] frame,
      Commands limits,
      Worker.Check<Patience.Exhausted> whileStarting,
      AtomicBoolean handedOn)
      throws IOException, ToolException, Patience.Exhausted {
    limits.cancellation().check();
    ToolException timeout = unheardTimeout;
    unheardTimeout = null;
    if (timeout != null) {
      throw timeout;
    }
    Worker asked = runningWorker();
    Future<List<String>> exchange = asked.send(frame);
    try {
      return asked.await(exchange, limits, whileStarting);
    } catch (Patience.Exhausted | CancellationException e) {
      handedOn.set(true);
      seeThrough(asked, exchange, limits);
      throw e;
    } catch (ToolException e) {
      worker = null;
      throw e;
    }
  }

  /** A worker that {@link #stop} has killed looks like one that died, and must get no successor. */
  private synchronized Worker runningWorker() throws IOException {
    if (stopped) {
      throw new CancellationException("the engine is closed");
    }
    Worker running = worker;
    if (running == null) {
      running = new Worker(launch, variables, threads);
      worker = running;
    }
    return running;
  }

  private void seeThrough(Worker asked, Future<List<String>> exchange, Commands limits) {
    Commands beyondTheFlush = new Commands(threads, limits.timeout(), new Cancellation(), 0);
    threads.execute(
        () -> {
          try {
            asked.<RuntimeException>await(exchange, beyondTheFlush, () -> {});
          } catch (ToolException e) {
            worker = null;
            unheardTimeout =
                asked.isStarting() && ended(e, CommandResult.Ending.TIMEOUT) ? e : null;
          } finally {
            endTurn();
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

  /** Ends the worker for good. */
  synchronized void stop() {
    stopped = true;
    Worker running = worker;
    worker = null;
    if (running != null) {
      running.stop();
    }
  }
}
