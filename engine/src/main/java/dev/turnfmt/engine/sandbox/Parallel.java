package dev.turnfmt.engine.sandbox;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Spreads work over a bounded number of threads, of which the caller's is one. */
final class Parallel {
  private static final int MAX_PARALLEL =
      Math.max(8, 2 * Runtime.getRuntime().availableProcessors());

  private Parallel() {}

  static <T> void forEach(Collection<T> items, Consumer<T> work, Executor threads) {
    Queue<T> open = new ConcurrentLinkedQueue<>(items);
    Runnable drain =
        () -> {
          for (T item = open.poll(); item != null; item = open.poll()) {
            work.accept(item);
          }
        };
    List<CompletableFuture<Void>> helpers = new ArrayList<>();
    for (int count = Math.min(MAX_PARALLEL, items.size()); count > 1; count--) {
      helpers.add(CompletableFuture.runAsync(drain, threads));
    }
    try {
      drain.run();
    } finally {
      helpers.forEach(CompletableFuture::join);
    }
  }
}
