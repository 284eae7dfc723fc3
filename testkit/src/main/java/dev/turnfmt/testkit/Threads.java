package dev.turnfmt.testkit;

import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Runs an engine's sessions in a thread group of their own. The engine's threads and the tool's
 * inherit it, which tells them from those of other tests in this JVM.
 */
final class Threads {
  private final ThreadGroup group = new ThreadGroup("turnfmt-testkit-" + UUID.randomUUID());

  String groupName() {
    return group.getName();
  }

  <R> R call(Supplier<R> work) {
    return atOnce(List.of(work), Supplier::get).get(0);
  }

  /** Does the work for all items at once, and returns or throws only when all of it has ended. */
  <T, R> List<R> atOnce(List<T> items, Function<T, R> work) {
    Executor ownThread = task -> new Thread(group, task, "turnfmt-test").start();
    List<CompletableFuture<R>> results =
        items.stream()
            .map(item -> CompletableFuture.supplyAsync(() -> work.apply(item), ownThread))
            .toList();
    try {
      CompletableFuture.allOf(results.toArray(CompletableFuture<?>[]::new)).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
    return results.stream().map(CompletableFuture::join).toList();
  }
}
