package dev.turnfmt.engine.run;

import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.config.Json;
import dev.turnfmt.engine.report.Excerpt;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what a linter command printed, whose relative paths start at a directory. */
record LinterOutput(Path directory) {
  private static final Pattern GNU_LINE =
      Pattern.compile("(.{1,4096}?):(\\d{1,9})(?::(\\d{1,9}))?:\\s*(.*)");
  private static final Pattern SEVERITY_LABEL = Pattern.compile("(?i)^(?:warning|error):\\s*");

  List<Diagnostic> gnu(CommandResult result) {
    List<Diagnostic> findings = new ArrayList<>();
    Excerpt.plain(result.stdout() + "\n" + result.stderr())
        .lines()
        .map(GNU_LINE::matcher)
        .filter(Matcher::matches)
        .forEach(
            line -> {
              String text = line.group(4);
              Diagnostic.Severity severity =
                  text.regionMatches(true, 0, "warning", 0, 7)
                      ? Diagnostic.Severity.WARNING
                      : Diagnostic.Severity.ERROR;
              int column = Integer.parseInt(requireNonNullElse(line.group(3), "1"));
              findings.add(
                  Diagnostic.of(
                      resolve(line.group(1)),
                      Integer.parseInt(line.group(2)),
                      column,
                      severity,
                      SEVERITY_LABEL.matcher(text).replaceFirst("").strip()));
            });
    return findings;
  }

  List<Diagnostic> sarif(CommandResult result) throws ToolException {
    Map<String, Object> log;
    try {
      log = result.stdout().isBlank() ? Map.of() : Json.parseObject(result.stdoutBytes());
    } catch (IOException e) {
      throw result.succeeded()
          ? ToolException.unavailable(
              "its output is not SARIF ("
                  + e.getMessage()
                  + "); correct its command or its \"format\"")
          : ToolException.failed(result);
    }
    List<Diagnostic> findings = new ArrayList<>();
    for (Object run : Json.select(log, "runs")) {
      Map<String, String> defaultLevels = new HashMap<>();
      Json.select(run, "tool", "driver", "rules")
          .forEach(
              rule ->
                  defaultLevels.put(
                      text(rule, "", "id"),
                      text(rule, "warning", "defaultConfiguration", "level")));
      for (Object found : Json.select(run, "results")) {
        String rule = text(found, "", "ruleId");
        String level = text(found, defaultLevels.getOrDefault(rule, "warning"), "level");
        if (!level.equals("none") && Json.select(found, "suppressions").isEmpty()) {
          Json.select(found, "locations", "physicalLocation").stream()
              .limit(1)
              .forEach(
                  place ->
                      findings.add(
                          Diagnostic.of(
                                  resolve(pathOf(text(place, "", "artifactLocation", "uri"))),
                                  number(place, "startLine"),
                                  number(place, "startColumn"),
                                  level.equals("error")
                                      ? Diagnostic.Severity.ERROR
                                      : Diagnostic.Severity.WARNING,
                                  text(found, rule, "message", "text"))
                              .withRule(rule)));
        }
      }
    }
    return findings;
  }

  private static String pathOf(String uri) {
    try {
      return requireNonNullElse(new URI(uri).getPath(), uri);
    } catch (URISyntaxException notEncoded) {
      return uri.replaceFirst("^file://", "");
    }
  }

  private Path resolve(String printed) {
    return directory.resolve(printed.replace("\0", "")).normalize();
  }

  private static String text(Object value, String fallback, String... names) {
    return Json.select(value, names).stream().findFirst().map(Object::toString).orElse(fallback);
  }

  private static int number(Object place, String name) {
    return Json.select(place, "region", name).stream()
        .findFirst()
        .map(value -> value instanceof Number number ? number.intValue() : 1)
        .orElse(1);
  }
}
