package dev.turnfmt.engine.declared;

import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Diagnostic.Severity;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.config.Json;
import dev.turnfmt.engine.report.Excerpt;
import dev.turnfmt.platform.Visible;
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
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Reads what a user's linter printed of some files, or of any if it was given none. Its relative
 * paths start at a directory.
 */
final class LinterOutput {
  private static final int MAX_PATH = 4096;
  private static final Pattern POSITION =
      Pattern.compile("(?::(\\d{1,9})(?::(\\d{1,9}))?|\\((\\d{1,9})(?:, ?(\\d{1,9}))?\\) ?):\\s*");
  private static final Pattern SEVERITY_LABEL = Pattern.compile("(?i)^(?:warning|error):\\s*");

  /** After a position in brackets, the label needs no colon. */
  private static final Pattern BARE_LABEL = Pattern.compile("(?i)^(?:warning|error)[:\\s]+");

  private LinterOutput() {}

  static List<Diagnostic> gnu(CommandResult result, Set<Path> files, Path directory) {
    String output = result.stdout() + "\n" + result.stderr();
    Map<Path, Path> bySpelling = new HashMap<>();
    for (Path file : files) {
      // A control character in a name would end its line, or be removed with the colours.
      for (Path part : file) {
        String spelt = Visible.line(part.toString());
        output = spelt.equals(part.toString()) ? output : output.replace(part.toString(), spelt);
      }
      bySpelling.put(spelt(file), file);
    }
    Stream<String> lines = Excerpt.plain(output).lines();
    Function<Path, Optional<Path>> known =
        files.isEmpty()
            ? path -> Optional.of(path).filter(it -> it.toFile().isFile())
            : path -> Optional.ofNullable(bySpelling.get(spelt(path)));
    return lines.flatMap(line -> finding(line, known, directory).stream()).toList();
  }

  private static Path spelt(Path file) {
    return Path.of(Visible.line(file.toString()));
  }

  /** A file's name may itself look like a position, so each is tried. */
  private static Optional<Diagnostic> finding(
      String line, Function<Path, Optional<Path>> known, Path directory) {
    Matcher place = POSITION.matcher(line);
    for (int from = 0; place.find(from) && place.start() < MAX_PATH; from = place.start() + 1) {
      Path file = known.apply(resolve(directory, line.substring(0, place.start()))).orElse(null);
      if (file != null) {
        String text = line.substring(place.end());
        Severity severity = severity(!text.regionMatches(true, 0, "warning", 0, 7));
        boolean inBrackets = place.group(1) == null;
        int first = inBrackets ? 3 : 1;
        int row = Integer.parseInt(place.group(first));
        int column = Integer.parseInt(requireNonNullElse(place.group(first + 1), "1"));
        String message =
            (inBrackets ? BARE_LABEL : SEVERITY_LABEL).matcher(text).replaceFirst("").strip();
        return Optional.of(Diagnostic.of(file, row, column, severity, message));
      }
    }
    return Optional.empty();
  }

  static List<Diagnostic> sarif(CommandResult result, Set<Path> files, Path directory)
      throws ToolException {
    List<Diagnostic> findings = new ArrayList<>();
    for (JsonNode run : parse(result).path("runs")) {
      Map<String, String> defaultLevels = new HashMap<>();
      for (JsonNode rule : run.at("/tool/driver/rules")) {
        defaultLevels.put(
            text(rule, "/id", ""), text(rule, "/defaultConfiguration/level", "warning"));
      }
      for (JsonNode found : run.path("results")) {
        String rule = text(found, "/ruleId", "");
        String level = text(found, "/level", defaultLevels.getOrDefault(rule, "warning"));
        JsonNode place = found.path("locations").findPath("physicalLocation");
        Path file = resolve(directory, pathOf(text(place, "/artifactLocation/uri", "")));
        if (!level.equals("none") && found.path("suppressions").isEmpty() && !place.isEmpty()) {
          int row = place.at("/region/startLine").asInt(1);
          int column = place.at("/region/startColumn").asInt(1);
          Severity severity = severity(level.equals("error"));
          findings.add(
              Diagnostic.of(file, row, column, severity, text(found, "/message/text", rule))
                  .withRule(rule));
        }
      }
    }
    return findings;
  }

  private static JsonNode parse(CommandResult result) throws ToolException {
    try {
      return Json.parse(result.stdout().isBlank() ? new byte[] {'{', '}'} : result.stdoutBytes());
    } catch (IOException e) {
      String problem =
          "its output is not SARIF (" + e.getMessage() + "); correct its command or its \"format\"";
      throw result.succeeded() ? ToolException.unavailable(problem) : ToolException.failed(result);
    }
  }

  private static String pathOf(String uri) {
    try {
      return requireNonNullElse(new URI(uri).getPath(), uri);
    } catch (URISyntaxException notEncoded) {
      return uri.replaceFirst("^file://", "");
    }
  }

  private static Path resolve(Path directory, String printed) {
    return directory.resolve(printed.replace("\0", "")).normalize();
  }

  private static Severity severity(boolean isError) {
    return isError ? Severity.ERROR : Severity.WARNING;
  }

  private static String text(JsonNode node, String pointer, String fallback) {
    return node.at(pointer).stringValueOpt().orElse(fallback);
  }
}
