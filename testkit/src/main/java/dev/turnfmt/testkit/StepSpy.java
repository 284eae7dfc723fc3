package dev.turnfmt.testkit;

import dev.turnfmt.api.ChainStep;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Watches one call to a chain step, and what it does with its batch. */
final class StepSpy {
  /** No step has reason to repeat so often what changes nothing. */
  private static final int MAX_DRY_RUNS = 10_000;

  private final Observations seen;
  private final Optional<CompletableFuture<Boolean>> dryRun;
  private final Thread caller = Thread.currentThread();
  private final AtomicInteger runs = new AtomicInteger();
  private volatile boolean over;

  private StepSpy(Observations seen) {
    this.seen = seen;
    this.dryRun = seen.dryRun;
  }

  static ChainStep on(ChainStep step, Observations seen) {
    return Proxies.of(
        ChainStep.class,
        step,
        call -> call.name().equals("run") ? new StepSpy(seen).run(call) : call.proceed());
  }

  private @Nullable Object run(Proxies.Call call) throws Throwable {
    try {
      Object result = seen.notingCrash(call.mapping(batch -> watch((ChainStep.Batch) batch)));
      dryRun.ifPresent(end -> end.complete(true));
      return result;
    } catch (Throwable e) {
      dryRun.ifPresent(end -> end.completeExceptionally(e));
      throw e;
    } finally {
      over = true;
    }
  }

  private ChainStep.Batch watch(ChainStep.Batch batch) {
    List<ChainStep.Member> members =
        batch.members().stream()
            .map(member -> Proxies.of(ChainStep.Member.class, member, this::used))
            .toList();
    return Proxies.of(
        ChainStep.Batch.class,
        batch,
        use -> {
          Object result = used(use);
          return use.name().equals("members") ? members : result;
        });
  }

  private @Nullable Object used(Proxies.Call use) throws Throwable {
    if (over) {
      seen.breaches.add(
          "kept a batch or its members and used them in a later call, so it is not safe under"
              + " threads or across projects. Use the batch that each call receives.");
    } else if (!Thread.currentThread().equals(caller)) {
      seen.breaches.add(
          "used its batch on another thread. Use the batch and its members only on the thread that"
              + " called run.");
    }
    if (use.name().equals("run")) {
      beforeMemberRuns();
    }
    return use.proceed();
  }

  private void beforeMemberRuns() throws InterruptedException {
    int count = runs.incrementAndGet();
    Optional<Rush> rush = seen.rush;
    if (count == 1 && rush.isPresent()) {
      rush.get().gather();
    } else if (count > MAX_DRY_RUNS && dryRun.isPresent()) {
      throw new AssertionError("it ran its members " + MAX_DRY_RUNS + " times without an end");
    }
  }
}
