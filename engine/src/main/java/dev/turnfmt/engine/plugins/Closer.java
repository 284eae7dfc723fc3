package dev.turnfmt.engine.plugins;

import dev.turnfmt.engine.base.PluginCode;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Closes the providers that hold something. One that throws or hangs costs no other. */
final class Closer {
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private final Deque<AutoCloseable> latestFirst = new ArrayDeque<>();

  void note(Object provider) {
    if (provider instanceof AutoCloseable open
        && latestFirst.stream().noneMatch(known -> known == open)) {
      latestFirst.push(open);
    }
  }

  void closeAll() {
    while (!latestFirst.isEmpty()) {
      close(latestFirst.pop());
    }
  }

  private static void close(AutoCloseable provider) {
    FutureTask<Boolean> closing =
        new FutureTask<>(
            () ->
                PluginCode.call(
                    provider,
                    () -> {
                      provider.close();
                      return true;
                    }));
    Thread thread = new Thread(closing, "turnfmt-close");
    thread.setDaemon(true);
    thread.start();
    try {
      closing.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException | TimeoutException e) {
      // No report is left that could carry a notice.
      System.getLogger("dev.turnfmt")
          .log(System.Logger.Level.WARNING, provider.getClass().getName() + " did not close", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
