package dev.turnfmt.formatters.builtin.check;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Checking;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.Program;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** {@code go vet}, which keeps its cache outside the project by itself. */
final class GoVet {
  static final Tool TOOL =
      GoModule.check(
          CommandTool.of(
                  "go-vet", Program.of("go", "install Go").withVersion("version").since("1.13"))
              .refusing("-n -x -c -C -json -mod"),
          GoVet::check);

  /** Each package has one, on stderr among the compiler's errors or, in newer versions, stdout. */
  private static final Pattern REPORT = Pattern.compile("(?ms)^\\{$.*?^}$");

  private static final Pattern POSITION = Pattern.compile("(.+?):(\\d{1,9})(?::(\\d{1,9}))?");

  private GoVet() {}

  private static List<Diagnostic> check(Checking run) throws ToolException {
    List<String> arguments = Flags.words("vet -json -mod=" + GoModule.mode(run));
    arguments.addAll(GoModule.withPackages(run));
    CommandResult result = run.run(arguments);
    String complaints = REPORT.matcher(result.stderr()).replaceAll("");
    GoModule.requireDownloaded(complaints, run);
    List<Diagnostic> findings = new ArrayList<>(GoModule.compileErrors(complaints, run));
    if (findings.isEmpty() && (!result.succeeded() || complaints.contains("matched no packages"))) {
      throw run.unfinished(complaints);
    }
    String output = result.stdout() + "\n" + result.stderr();
    for (MatchResult report : REPORT.matcher(output).results().toList()) {
      for (JsonNode byAnalyzer : Manifests.json(report.group())) {
        for (Map.Entry<String, JsonNode> analyzer : byAnalyzer.properties()) {
          add(analyzer.getKey(), analyzer.getValue(), findings, run);
        }
      }
    }
    return findings;
  }

  private static void add(String analyzer, JsonNode entries, List<Diagnostic> to, Checking run)
      throws ToolException {
    if (entries.has("error")) {
      throw run.unfinished(analyzer + " failed: " + entries.path("error").asString(""));
    }
    for (JsonNode entry : entries) {
      Matcher at = POSITION.matcher(entry.path("posn").asString(""));
      if (at.matches()) {
        to.add(
            Diagnostic.of(
                    run.file(at.group(1)),
                    Integer.parseInt(at.group(2)),
                    at.group(3) == null ? 1 : Integer.parseInt(at.group(3)),
                    Diagnostic.Severity.ERROR,
                    Messages.oneLine(entry.path("message").asString("")))
                .withRule(analyzer));
      }
    }
  }
}
