package dev.turnfmt.formatters.builtin.report;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/**
 * Where a linter's JSON report on one file keeps each part of a finding, as JSON pointers.
 *
 * @param errorLevels a pattern for the levels of an error; the empty one is a finding without any
 */
public record JsonReport(
    String findings,
    String line,
    String column,
    String level,
    String errorLevels,
    String rule,
    String rulePrefix)
    implements CommandTool.Parser {
  public static final JsonReport ESLINT =
      new JsonReport("/messages", "/line", "/column", "/severity", "2|", "/ruleId", "");
  public static final JsonReport RUFF =
      new JsonReport(
          "", "/location/row", "/location/column", "/severity", "error|fatal|", "/code", "");
  public static final JsonReport SHELLCHECK =
      new JsonReport("/comments", "/line", "/column", "/level", "error", "/code", "SC");

  @Override
  public List<Diagnostic> findings(CommandResult result, Set<Path> files, Path directory) {
    return findings(Manifests.json(result.stdout()), files.iterator().next());
  }

  public List<Diagnostic> findings(JsonNode report, Path file) {
    return report.at(findings).valueStream().map(entry -> finding(entry, file)).toList();
  }

  private Diagnostic finding(JsonNode entry, Path file) {
    boolean isError = entry.at(level).asString("").matches(errorLevels);
    return Diagnostic.of(
            file,
            entry.at(line).asInt(1),
            entry.at(column).asInt(1),
            isError ? Diagnostic.Severity.ERROR : Diagnostic.Severity.WARNING,
            entry.path("message").asString(""))
        .withRule(rulePrefix + entry.at(rule).asString(""));
  }
}
