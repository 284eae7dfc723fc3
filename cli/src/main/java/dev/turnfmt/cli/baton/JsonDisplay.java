package dev.turnfmt.cli.baton;

import dev.turnfmt.baton.store.RunStore;
import java.io.PrintStream;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Prints a run's events for a host, one JSON object a line. */
record JsonDisplay(PrintStream out) implements RunDisplay {
  @Override
  public void started(Attempt attempt) {
    print(event("started", attempt));
  }

  @Override
  public void finished(Attempt attempt, String outcome, List<String> findings) {
    ObjectNode event = event("finished", attempt).put("outcome", outcome);
    findings.forEach(event.putArray("findings")::add);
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
            .set("run", JsonMapper.shared().readTree(stored.run().toJson())));
  }

  private static ObjectNode event(String kind) {
    return JsonNodeFactory.instance.objectNode().put("event", kind);
  }

  private static ObjectNode event(String kind, Attempt attempt) {
    return event(kind)
        .put("step", attempt.step())
        .put("actor", attempt.actor())
        .put("model", attempt.model().orElse(null))
        .put("iteration", attempt.iteration());
  }

  private void print(JsonNode event) {
    out.println(event);
    out.flush();
  }
}
