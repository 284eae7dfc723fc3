package dev.turnfmt.engine.flush;

import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.ChangeDetector;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.report.Notice;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.sandbox.Lease;
import dev.turnfmt.engine.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Asks the configured {@link ChangeDetector} which changes the model should hear of. */
record ChangeFilter(String detectorId, Sandbox sandbox, Notices notices) {
  /** Returns the files whose bytes differ, and whose fingerprints do too. */
  Set<Path> noteworthy(List<ChainResult> results) {
    List<ChainResult> differing = results.stream().filter(ChainResult::differs).toList();
    if (differing.isEmpty()) {
      return Set.of();
    }
    Lease lease = sandbox.lease();
    try {
      return sandbox.call(
          lease,
          sandbox.toolbox().changeDetector(),
          () -> paths(differing.stream().filter(it -> detects(it, lease))));
    } catch (ToolException e) {
      if (!sandbox.isCancelled()) {
        String fault =
            "The change detector " + detectorId + " failed, so bytes are compared instead";
        String cause = e.outcome().failure().map(CommandResult::stderr).orElse("");
        sandbox.noteCrash(detectorId, e.outcome());
        notices.once(
            Notice.of(
                Notice.Kind.PLUGIN_FAILED,
                fault + ": " + (cause.isEmpty() ? "it missed its deadline" : cause)));
      }
      return paths(differing.stream());
    }
  }

  private boolean detects(ChainResult result, Lease lease) {
    lease.renew(); // The deadline is for one file.
    ChangeDetector detector = sandbox.toolbox().changeDetector();
    return !Arrays.equals(
        detector.fingerprint(result.original()), detector.fingerprint(result.content()));
  }

  private static Set<Path> paths(Stream<ChainResult> results) {
    return results.map(ChainResult::path).collect(toSet());
  }
}
