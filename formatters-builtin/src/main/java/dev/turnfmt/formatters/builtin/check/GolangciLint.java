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
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** golangci-lint 1 and 2. */
final class GolangciLint {
  static final Tool TOOL =
      GoModule.check(
          CommandTool.of(
                  "golangci-lint",
                  Program.of("golangci-lint", "install golangci-lint", "bin").since("1.59"))
              .refusing(
                  "-h --out-format --path-prefix --path-mode --modules-download-mode --trace-path"
                      + " --cpu-profile-path --mem-profile-path"),
          GolangciLint::check);

  /** Which findings a cap lets through is chance, so an old one could pass for new. */
  private static final String MANNERS =
      "--fix=false --max-issues-per-linter=0 --max-same-issues=0 --uniq-by-line=false"
          + " --issues-exit-code=1 --allow-parallel-runners --show-stats=false --path-prefix=";

  private static final Pattern OUTPUT_FLAG = Pattern.compile("--output\\.[\\w-]+\\.path");

  private GolangciLint() {}

  private static List<Diagnostic> check(Checking run) throws ToolException {
    List<String> arguments = Flags.words("run --modules-download-mode=" + GoModule.mode(run));
    arguments.addAll(GoModule.withPackages(run));
    arguments.addAll(Flags.words(MANNERS));
    arguments.addAll(output(run));
    // Its own cache answers for one work tree with the paths of another.
    CommandResult result =
        run.run(
            run.program()
                .command()
                .withArguments(arguments)
                .withVariable("GOLANGCI_LINT_CACHE", run.cache().toString()));
    GoModule.requireDownloaded(result.stderr(), run);
    JsonNode report = Manifests.json(result.stdout().lines().findFirst().orElse(""));
    if (result.exitCode() > 1 || !report.has("Issues")) {
      throw run.unfinished(result);
    }
    List<Diagnostic> findings = new ArrayList<>();
    for (JsonNode issue : report.path("Issues")) {
      findings.addAll(findings(issue, run));
    }
    return findings;
  }

  /**
   * Turns off each report that the config may ask for. Some builds print no version, so its help
   * tells which flags there are.
   */
  private static List<String> output(Checking run) throws ToolException {
    String help = run.run(List.of("run", "--help")).stdout();
    List<String> flags = new ArrayList<>();
    OUTPUT_FLAG.matcher(help).results().forEach(flag -> flags.add(flag.group() + "="));
    flags.add(flags.isEmpty() ? "--out-format=json" : "--output.json.path=stdout");
    if (help.contains("--path-mode")) {
      flags.add("--path-mode=abs");
    }
    return flags;
  }

  /** The compiler's errors for a package come as one issue, and again where it is imported. */
  private static List<Diagnostic> findings(JsonNode issue, Checking run) throws ToolException {
    String linter = issue.path("FromLinter").asString("");
    String text = issue.path("Text").asString("");
    if (linter.equals(GoModule.TYPECHECK)) {
      GoModule.requireDownloaded(text, run);
      String inner = text.replaceFirst("(?s)^could not import \\S+ \\((.*)\\)$", "$1");
      List<Diagnostic> errors = GoModule.compileErrors(inner, run);
      if (!errors.isEmpty()) {
        return errors;
      }
    }
    return List.of(
        Diagnostic.of(
                run.file(issue.at("/Pos/Filename").asString("")),
                issue.at("/Pos/Line").asInt(1),
                issue.at("/Pos/Column").asInt(1),
                Diagnostic.Severity.ERROR,
                Messages.oneLine(text))
            .withRule(linter));
  }
}
