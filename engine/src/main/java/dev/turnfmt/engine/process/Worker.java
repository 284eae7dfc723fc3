package dev.turnfmt.engine.process;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.platform.Launch;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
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

  private final Child child;
  private final Executor threads;
  private final OutputTail stderr = new OutputTail(STDERR_BYTES);

  Worker(Launch launch, Executor threads) throws IOException {
    this.child = Child.start(launch);
    this.threads = threads;
    threads.execute(this::collectStderr);
  }

  /**
   * Sends a request and waits for the reply.
   *
   * @throws ToolException with a crash or a timeout, after which the worker is gone
   */
  List<String> ask(byte[] request, Commands limits) throws ToolException {
    Process process = child.process();
    FutureTask<List<String>> exchange =
        new FutureTask<>(
            () -> {
              process.getOutputStream().write(request);
              process.getOutputStream().flush();
              return Frames.read(process.getInputStream());
            });
    threads.execute(exchange);
    long deadline = System.nanoTime() + limits.timeout().toNanos();
    int pollsAfterDeath = 0;
    while (System.nanoTime() - deadline < 0 && !limits.cancellation().isRequested()) {
      try {
        return exchange.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException stillWorking) {
        if (!process.isAlive() && ++pollsAfterDeath > POLLS_AFTER_DEATH) {
          throw fail(CommandResult.Ending.CRASH, "The worker died.");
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
    throw fail(CommandResult.Ending.TIMEOUT, "");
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
