package dev.turnfmt.engine.run;

import dev.turnfmt.engine.config.Config;
import java.util.List;

/**
 * Takes documents through the {@code *} chain together, then through their own, batch beside batch.
 */
final class Chains {

  private Chains() {}

  static void run(Workplace workplace, List<Document> documents, boolean settling) {
    runChain(workplace, workplace.planner.sharedChain(), documents, settling);
    workplace.inParallel(
        workplace.planner.batches(documents, document -> document.path).entrySet(),
        batch -> runChain(workplace, batch.getKey(), batch.getValue(), settling));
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
