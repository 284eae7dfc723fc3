package dev.turnfmt.cli.serve;

import dev.turnfmt.cli.json.ReportJson;
import dev.turnfmt.engine.ConfigIssue;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.platform.Visible;
import java.nio.file.Path;
import java.util.Optional;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The results of the methods that do not return a bare report. */
final class Results {
  private Results() {}

  static ObjectNode nothing() {
    return JsonNodeFactory.instance.objectNode();
  }

  static ObjectNode flushed(Optional<Report> report) {
    ObjectNode result = nothing();
    report.ifPresent(present -> result.set("report", ReportJson.of(present)));
    return result;
  }

  static ObjectNode opened(String id, Session session) {
    ObjectNode result = nothing().put("session", id);
    ArrayNode issues = result.putArray("issues");
    for (ConfigIssue issue : session.issues()) {
      issues
          .addObject()
          .put("file", issue.file().toString())
          .put("line", issue.line())
          .put("key", Visible.line(issue.key()))
          .put("message", Visible.line(issue.message()));
    }
    result
        .putObject("eventBusMutationChannel")
        .put("enabled", session.isEventBusEnabled())
        .put("channel", session.eventBusChannel());
    session.configFiles().stream().map(Path::toString).forEach(result.putArray("configFiles")::add);
    return result
        .put("projectRoot", session.projectRoot().toString())
        .put("trusted", session.isTrusted())
        .put("hasChains", session.hasChains());
  }
}
