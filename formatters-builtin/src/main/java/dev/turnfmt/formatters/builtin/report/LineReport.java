package dev.turnfmt.formatters.builtin.report;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.CommandTool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A report with a line for each finding, which starts with {@code file:line:column: }.
 *
 * @param rest a pattern for what follows, with the groups level, rule and message
 * @param errorLevels a pattern for the levels of an error
 */
public record LineReport(String rest, String errorLevels) implements CommandTool.Parser {
  @Override
  public List<Diagnostic> findings(CommandResult result, Set<Path> files, Path directory)
      throws ToolException {
    List<Diagnostic> findings = new ArrayList<>();
    Matcher found =
        Pattern.compile("(?md)^(?<file>.+?):(?<line>\\d{1,9}):(?<column>\\d{1,9}): " + rest)
            .matcher(result.stdout());
    while (found.find()) {
      findings.add(
          Diagnostic.of(
                  Reported.file(found.group("file"), files, directory),
                  Integer.parseInt(found.group("line")),
                  Integer.parseInt(found.group("column")),
                  found.group("level").matches(errorLevels)
                      ? Diagnostic.Severity.ERROR
                      : Diagnostic.Severity.WARNING,
                  found.group("message"))
              .withRule(found.group("rule")));
    }
    return findings;
  }
}
