package dev.turnfmt.engine.tools;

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
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what a linter command printed of some files. Its relative paths start at a directory. */
record LinterOutput(Path directory, Set<Path> files) {
  private static final int MAX_PATH = 4096;
  private static final Pattern POSITION = Pattern.compile(":(\\d{1,9})(?::(\\d{1,9}))?:\\s*");
  private static final Pattern SEVERITY_LABEL = Pattern.compile("(?i)^(?:warning|error):\\s*");

  List<Diagnostic> gnu(CommandResult result) {
    return Excerpt.plain(result.stdout() + "\n" + result.stderr())
        .lines()
        .flatMap(line -> finding(line).stream())
        .toList();
  }

  /** A file's name may itself look like a position, so each is tried. */
  private Optional<Diagnostic> finding(String line) {
    Matcher position = POSITION.matcher(line);
    for (int from = 0;
        position.find(from) && position.start() < MAX_PATH;
        from = position.start() + 1) {
      Path file = resolve(line.substring(0, position.start()));
      if (files.contains(file)) {
        String text = line.substring(position.end());
        Diagnostic.Severity severity =
            text.regionMatches(true, 0, "warning", 0, 7)
                ? Diagnostic.Severity.WARNING
                : Diagnostic.Severity.ERROR;
        int column = Integer.parseInt(requireNonNullElse(position.group(2), "1"));
        return Optional.of(
            Diagnostic.of(
                file,
                Integer.parseInt(position.group(1)),
                column,
                severity,
                SEVERITY_LABEL.matcher(text).replaceFirst("").strip()));
      }
    }
    return Optional.empty();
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
