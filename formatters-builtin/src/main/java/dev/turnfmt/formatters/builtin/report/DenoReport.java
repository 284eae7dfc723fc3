package dev.turnfmt.formatters.builtin.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** The report of {@code deno lint --json}, which lists syntax errors apart from findings. */
public record DenoReport() implements CommandTool.Parser {
  private static final Pattern PLACE = Pattern.compile("at file://\\S*:(\\d{1,9}):(\\d{1,9})");
  private static final Pattern NOT_FETCHED =
      Pattern.compile("(?m)^Download |Unknown certificate store|Not a directory \\(os error");

  @Override
  public List<Diagnostic> findings(CommandResult result, Set<Path> files, Path directory)
      throws ToolException {
    JsonNode report = Manifests.json(result.stdout());
    if (report.isMissingNode() && NOT_FETCHED.matcher(result.stderr()).find()) {
      throw ToolException.unavailable(
          "a plugin or import that it needs is not installed, and turnfmt installs nothing; run"
              + " `deno lint` once in "
              + directory);
    }
    List<Diagnostic> findings = new ArrayList<>();
    for (JsonNode entry : report.path("diagnostics")) {
      Path file = pathOf(entry.path("filename").asString(""));
      // A rule for a whole package also reports on the files that a named one exports.
      if (files.contains(file) || !entry.path("code").asString("").equals("no-slow-types")) {
        findings.add(finding(Reported.file(file.toString(), files, directory), entry));
      }
    }
    for (JsonNode entry : report.path("errors")) {
      Path file = Reported.file(entry.path("file_path").asString(""), files, directory);
      findings.add(syntaxError(file, entry.path("message").asString("")));
    }
    return findings;
  }

  /** Its URLs keep characters that {@link java.net.URI} refuses. */
  private static Path pathOf(String url) {
    return Path.of(URLDecoder.decode(url.replaceFirst("^file://", "").replace("+", "%2B"), UTF_8));
  }

  private static Diagnostic finding(Path file, JsonNode entry) {
    return Diagnostic.of(
            file,
            entry.at("/range/start/line").asInt(1),
            entry.at("/range/start/col").asInt(0) + 1,
            Diagnostic.Severity.ERROR,
            entry.path("message").asString(""))
        .withRule(entry.path("code").asString(""));
  }

  private static Diagnostic syntaxError(Path file, String message) {
    Matcher place = PLACE.matcher(message);
    boolean isPlaced = place.find();
    return Diagnostic.of(
        file,
        isPlaced ? Integer.parseInt(place.group(1)) : 1,
        isPlaced ? Integer.parseInt(place.group(2)) : 1,
        Diagnostic.Severity.ERROR,
        PLACE.matcher(message.lines().findFirst().orElse("")).replaceAll("").strip());
  }
}
