package dev.turnfmt.baton.loop;

import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.store.Attempt;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.StepRecord;
import java.util.List;

/** Hears of a run as it happens. A panel's reviewers call it from a thread each. */
public interface Progress {
  /** A step is about to begin, after the attempts that have these records. */
  void reached(Workflow workflow, Run run, List<StepRecord> earlier);

  void started(Attempt attempt);

  void working(Attempt attempt, StepRunner.Activity activity);

  void finished(StepRecord record);

  /** Takes a text for the person. */
  void notice(String text);
}
