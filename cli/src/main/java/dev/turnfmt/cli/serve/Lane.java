package dev.turnfmt.cli.serve;

import dev.turnfmt.cli.json.ReportJson;
import dev.turnfmt.cli.rpc.Request;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** One session and the thread that runs its requests in order. An idle lane has no thread. */
final class Lane {
  private static final Duration PATIENCE_AT_CLOSE = Duration.ofSeconds(2);

  private final ExecutorService inOrder;
  private final Supplier<Session.Builder> builder;
  private volatile CompletableFuture<Session> session;

  /** What a request does with its session. */
  interface Work {
    JsonNode on(Session session) throws IOException;
  }

  /** Opens the session as the lane's first job, so that requests may follow at once. */
  Lane(String id, Supplier<Session.Builder> builder) {
    this.builder = builder;
    inOrder =
        new ThreadPoolExecutor(
            0,
            1,
            5,
            TimeUnit.MINUTES,
            new LinkedBlockingQueue<>(),
            job -> new Thread(job, "turnfmt-" + id));
    session = CompletableFuture.supplyAsync(() -> builder.get().open(), inOrder);
  }

  void submit(Request request, Work work) {
    inOrder.execute(() -> request.answer(() -> work.on(session.join())));
  }

  /** Lets the session start again what it starts as it opens. Call it from a request's work. */
  void reopen() {
    Session old = session.join();
    session = CompletableFuture.completedFuture(builder.get().resume(old.snapshot()).open());
    old.suspend();
  }

  /**
   * Answers with a last settle. Earlier requests get a short time to end; a flush that outlasts it
   * is cancelled. Either way they are answered first.
   */
  CompletableFuture<?> close(Request request) {
    inOrder.shutdown();
    return CompletableFuture.runAsync(
        () -> request.answer(this::finish), job -> new Thread(job, "turnfmt-close").start());
  }

  /** Settles after all earlier requests. No client is left to read the report's notices. */
  CompletableFuture<?> drain(Consumer<String> notices) {
    CompletableFuture<?> settled =
        CompletableFuture.runAsync(
                () -> session.join().finish().notices().forEach(notices), inOrder)
            .exceptionally(
                problem -> {
                  notices.accept(ExitCode.describe(problem));
                  return null;
                });
    inOrder.shutdown();
    return settled;
  }

  private JsonNode finish() throws InterruptedException {
    session.join();
    inOrder.awaitTermination(PATIENCE_AT_CLOSE.toMillis(), TimeUnit.MILLISECONDS);
    Report report = session.join().finish();
    inOrder.awaitTermination(1, TimeUnit.MINUTES);
    return ReportJson.of(report);
  }
}
