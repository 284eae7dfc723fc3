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

/** The report of {@code oxlint --format=json}, which tells of a broken tsconfig as of a finding. */
public record OxlintReport() implements CommandTool.Parser {
  private static final String PLACE = "/labels/0/span/";
  private static final JsonReport PARTS =
      new JsonReport(
          "/diagnostics",
          "/filename",
          PLACE + "line",
          PLACE + "column",
          "/severity",
          "error",
          "/code",
          "");

  @Override
  public List<Diagnostic> findings(CommandResult result, Set<Path> files, Path directory)
      throws ToolException {
    List<Diagnostic> findings = new ArrayList<>();
    for (JsonNode entry : Manifests.json(result.stdout()).at(PARTS.findings())) {
      String name = entry.at(PARTS.file()).asString("");
      if (entry.at(PARTS.rule()).asString("").contains("tsconfig-error")) {
        String cause = entry.path("help").asString(entry.path("message").asString(""));
        throw ToolException.unavailable(
            "its rules that need types cannot run until " + name + " is mended: " + cause);
      }
      findings.add(PARTS.finding(entry, Reported.file(name, files, directory)));
    }
    return findings;
  }
}
