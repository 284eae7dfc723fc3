package dev.turnfmt.engine.run;

import dev.turnfmt.engine.config.Config;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Takes documents through the {@code *} chain together, then through their own, batch beside batch.
 */
final class Chains {
  private static final int MAX_PARALLEL_BATCHES =
      Math.max(8, 2 * Runtime.getRuntime().availableProcessors());

  private Chains() {}

  static void run(Workplace workplace, List<Document> documents, boolean settling) {
    runChain(workplace, workplace.planner.sharedChain(), documents, settling);
    Queue<Map.Entry<List<Config.Step>, List<Document>>> batches =
        new ConcurrentLinkedQueue<>(
            workplace.planner.batches(documents, document -> document.path).entrySet());
    Runnable work =
        () -> {
          for (var batch = batches.poll(); batch != null; batch = batches.poll()) {
            runChain(workplace, batch.getKey(), batch.getValue(), settling);
          }
        };
    List<CompletableFuture<Void>> helpers = new ArrayList<>();
    for (int count = Math.min(MAX_PARALLEL_BATCHES, batches.size()); count > 1; count--) {
      helpers.add(CompletableFuture.runAsync(work, workplace.services.threads()));
    }
    try {
      work.run();
    } finally {
      helpers.forEach(CompletableFuture::join);
    }
  }

  private static void runChain(
      Workplace workplace, List<Config.Step> chain, List<Document> batch, boolean settling) {
    for (Config.Step step : chain) {
      if (!workplace.cancellation.isRequested()) {
        new StepRun(workplace, step, batch, settling).run();
      }
    }
  }
}
