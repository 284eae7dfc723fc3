package dev.turnfmt.cli.history;

import dev.turnfmt.engine.setup.History;
import java.time.Duration;
import java.util.List;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Flushes as {@code log --json} gives them. Skips and failures look as they do in a report. */
final class LogJson {
  private LogJson() {}

  static ArrayNode of(List<History.Flush> flushes, boolean withDiffs) {
    ArrayNode json = JsonNodeFactory.instance.arrayNode();
    flushes.forEach(flush -> fill(json.addObject(), flush, withDiffs));
    return json;
  }

  private static void fill(ObjectNode json, History.Flush flush, boolean withDiffs) {
    json.put("time", flush.time().toString()).put("host", flush.host());
    json.put("reason", flush.reason());
    json.put("durationMs", flush.duration().map(Duration::toMillis).orElse(null));
    ArrayNode files = json.putArray("files");
    for (History.File file : flush.files()) {
      ObjectNode entry = files.addObject().put("path", file.path());
      file.tools().forEach(entry.putArray("tools")::add);
      entry.put("changed", file.changed()).put("undone", file.undone());
      if (withDiffs) {
        entry.put("diff", file.diff().get().orElse(null));
      }
    }
    ArrayNode skipped = json.putArray("skipped");
    for (History.Reason skip : flush.skipped()) {
      skipped.addObject().put("path", skip.path()).put("reason", skip.reason());
    }
    ArrayNode failures = json.putArray("failures");
    for (History.Failure failure : flush.failures()) {
      ObjectNode entry = failures.addObject();
      entry.put("formatter", failure.formatter()).put("kind", failure.kind());
      entry.put("exitCode", failure.kind().equals("exit") ? failure.exitCode() : null);
      failure.files().forEach(entry.putArray("files")::add);
      entry.put("output", failure.output());
    }
    json.put("findings", flush.findings()).put("omitted", flush.omitted());
    json.put("undone", flush.undone());
  }
}
