package dev.turnfmt.cli.json;

import dev.turnfmt.engine.Report;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The report as {@code serve} and {@code format --json} give it. */
public final class ReportJson {
  private ReportJson() {}

  public static ObjectNode of(Report report) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    report.changed().forEach(json.putArray("changed")::add);
    report.unchanged().forEach(json.putArray("unchanged")::add);
    ArrayNode skipped = json.putArray("skipped");
    for (var skip : report.skipped()) {
      skipped.addObject().put("path", skip.path()).put("reason", skip.reason());
    }
    addFailures(report, json.putArray("failures"));
    addDiagnostics(report, json.putArray("diagnostics"));
    json.put("message", report.message().orElse(null));
    json.put("hold", report.hold().orElse(null));
    report.notices().forEach(json.putArray("notices")::add);
    return json.put("status", report.status().orElse(null));
  }

  private static void addFailures(Report report, ArrayNode failures) {
    for (var failure : report.failures()) {
      ObjectNode entry = failures.addObject();
      entry.put("formatter", failure.formatter()).put("kind", failure.kind()).putNull("exitCode");
      failure.exitCode().ifPresent(code -> entry.put("exitCode", code));
      failure.files().forEach(entry.putArray("files")::add);
      entry.put("output", failure.output());
    }
  }

  private static void addDiagnostics(Report report, ArrayNode diagnostics) {
    for (var finding : report.diagnostics()) {
      diagnostics
          .addObject()
          .put("linter", finding.linter())
          .put("path", finding.path())
          .put("line", finding.line())
          .put("column", finding.column())
          .put("severity", finding.severity())
          .put("rule", finding.rule().isEmpty() ? null : finding.rule())
          .put("message", finding.message());
    }
  }
}
