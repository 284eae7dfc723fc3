package dev.turnfmt.formatters.builtin.report;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/**
 * Where a linter's JSON report keeps each part of a finding, as JSON pointers.
 *
 * @param errorLevels a pattern for the levels of an error; the empty one is a finding without any
 */
public record JsonReport(
    String findings,
    String file,
    String line,
    String column,
    String level,
    String errorLevels,
    String rule,
    String rulePrefix)
    implements CommandTool.Parser {
  public static final JsonReport ESLINT =
      new JsonReport("/messages", "", "/line", "/column", "/severity", "2|", "/ruleId", "");
  public static final JsonReport SHELLCHECK =
      new JsonReport("/comments", "/file", "/line", "/column", "/level", "error", "/code", "SC");

  @Override
  public List<Diagnostic> findings(CommandResult result, Set<Path> files, Path directory)
      throws ToolException {
    List<Diagnostic> all = new ArrayList<>();
    for (JsonNode entry : Manifests.json(result.stdout()).at(findings)) {
      all.add(finding(entry, Reported.file(entry.at(file).asString(""), files, directory)));
    }
    return all;
  }

  /** Reads a report on one file. */
  public List<Diagnostic> findings(JsonNode report, Path file) {
    return report.at(findings).valueStream().map(entry -> finding(entry, file)).toList();
  }

  Diagnostic finding(JsonNode entry, Path file) {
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
