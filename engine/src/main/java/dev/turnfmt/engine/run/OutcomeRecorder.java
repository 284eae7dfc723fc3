package dev.turnfmt.engine.run;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.report.Excerpt;
import dev.turnfmt.engine.report.Fault;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.text.Contents;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** Applies one formatter's outcomes to their documents. */
final class OutcomeRecorder {
  private static final CommandResult EMPTIED =
      CommandResult.of(CommandResult.Ending.EMPTIED, 0, new byte[0], "");

  private final Workplace workplace;
  private final String name;
  private final String label;
  private final boolean claims;
  private final boolean removesCode;

  /** A batch's files share one result, whose output is cut once. */
  private final Map<CommandResult, Fault> faults = new HashMap<>();

  OutcomeRecorder(
      Workplace workplace, String name, String label, boolean claims, boolean removesCode) {
    this.workplace = workplace;
    this.name = name;
    this.label = label;
    this.claims = claims;
    this.removesCode = removesCode;
  }

  static String setUpNotice(String tool, String problem) {
    return tool + " cannot run: " + Excerpt.of(problem, 20, 2000);
  }

  void record(Document document, Outcome outcome) {
    if (document.withdrawn != null) {
      return;
    }
    switch (outcome.kind()) {
      case FORMATTED, UNCHANGED, FAILED -> ran(document, outcome);
      case IGNORED -> {
        document.passedOver = Skip.IGNORED;
        document.claimed |= claims;
      }
      case NOT_MATCHED -> document.passedOver = claims ? document.passedOver : Skip.IGNORED;
      case UNAVAILABLE -> {
        document.passedOver = Skip.UNAVAILABLE;
        workplace.notices.once(setUpNotice(name, outcome.problem()));
      }
    }
  }

  private void ran(Document document, Outcome outcome) {
    document.claimed |= claims;
    if (!document.formatters.contains(label)) {
      document.formatters.add(label);
    }
    outcome.failure().ifPresent(failure -> fail(document, failure));
    outcome
        .content()
        .ifPresent(
            content -> {
              boolean mayEmpty = removesCode && outcome.failure().isEmpty();
              if (!mayEmpty
                  && Contents.isBlank(ByteBuffer.wrap(content))
                  && !Contents.isBlank(document.current.buffer())) {
                fail(document, EMPTIED);
              } else if (!document.current.buffer().equals(ByteBuffer.wrap(content))) {
                document.current = Source.of(document.path, content);
              }
            });
  }

  private void fail(Document document, CommandResult failure) {
    document.faults.add(
        faults.computeIfAbsent(failure, result -> Fault.of(name, result, workplace.config)));
  }
}
