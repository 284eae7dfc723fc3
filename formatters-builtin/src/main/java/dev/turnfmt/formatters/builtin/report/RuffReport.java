package dev.turnfmt.formatters.builtin.report;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.lookup.FileNames;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Ruff's report. In a notebook it counts lines within a cell; ours are those of the file. */
public final class RuffReport implements CommandTool.Parser {
  private static final JsonReport PLAIN =
      new JsonReport(
          "",
          "/filename",
          "/location/row",
          "/location/column",
          "/severity",
          "error|fatal|",
          "/code",
          "");

  @Override
  public List<Diagnostic> findings(CommandResult result, Set<Path> files, Path directory)
      throws ToolException {
    return PLAIN.findings(result, files, directory);
  }

  @Override
  public CommandTool.Parser forContent(Source source) {
    if (!FileNames.extension(source.path()).equals("ipynb")) {
      return this;
    }
    return (result, files, directory) -> {
      Notebook notebook = new Notebook(source.text());
      return Manifests.json(result.stdout())
          .valueStream()
          .map(entry -> place(entry, source.path(), notebook))
          .toList();
    };
  }

  private static Diagnostic place(JsonNode entry, Path file, Notebook notebook) {
    Diagnostic found = PLAIN.finding(entry, file);
    int line = notebook.line(entry.path("cell").asInt(0), found.line());
    return Diagnostic.of(file, line, found.column(), found.severity(), found.message())
        .withRule(found.rule());
  }
}
