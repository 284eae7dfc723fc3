package dev.turnfmt.cli.baton.view;

import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.loop.StepRunner.Activity;
import dev.turnfmt.baton.store.Attempt;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.RunStore;
import dev.turnfmt.baton.store.StepRecord;
import java.io.PrintStream;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Prints a run's events for a program, one JSON object a line. */
public record JsonDisplay(PrintStream out) implements RunDisplay {
  /** A program has {@code status --json} for that. */
  @Override
  public void reached(Workflow workflow, Run run, List<StepRecord> earlier) {}

  @Override
  public void started(Attempt attempt) {
    print(event("started", attempt));
  }

  @Override
  public void working(Attempt attempt, Activity activity) {
    print(
        event("working", attempt)
            .put("tool", activity.tool().orElse(null))
            .set("usage", activity.usage().toJson()));
  }

  @Override
  public void finished(StepRecord record) {
    ObjectNode event =
        event("finished", record.attempt())
            .put("outcome", record.outcome().word())
            .set("usage", record.usage().toJson());
    record.envelope().findings().forEach(event.putArray("findings")::add);
    print(event);
  }

  @Override
  public void notice(String text) {
    print(event("notice").put("text", text));
  }

  @Override
  public void ended(RunStore.Stored stored) {
    print(
        event("ended")
            .put("directory", stored.folder().path().toString())
            .set("usage", stored.folder().attempts().usage().toJson())
            .set("run", JsonMapper.shared().readTree(stored.run().toJson())));
  }

  static ObjectNode event(String kind) {
    return JsonNodeFactory.instance.objectNode().put("event", kind);
  }

  private static ObjectNode event(String kind, Attempt attempt) {
    return event(kind)
        .put("step", attempt.visit().step())
        .put("actor", attempt.actor().name())
        .put("runner", attempt.actor().runner().orElse(null))
        .put("model", attempt.actor().model().orElse(null))
        .put("iteration", attempt.visit().iteration());
  }

  void print(JsonNode event) {
    out.println(event);
    out.flush();
  }
}
