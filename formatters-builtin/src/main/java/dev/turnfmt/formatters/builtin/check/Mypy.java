package dev.turnfmt.formatters.builtin.check;

import static dev.turnfmt.formatters.builtin.check.PythonProject.PYPROJECT;
import static dev.turnfmt.formatters.builtin.command.Catalogue.VENV_BIN;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Checking;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.Program;
import dev.turnfmt.commands.ProjectCheck;
import dev.turnfmt.formatters.builtin.lookup.ConfigFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The type checker mypy. */
final class Mypy {
  static final Tool TOOL =
      CommandTool.of(
              "mypy",
              Program.of("mypy", "run `pip install mypy` in the project's environment", VENV_BIN)
                  .since("1.0"))
          .refusing("-O -V -h -c --command --install-types --non-interactive --junit-xml")
          // A plugin of the project's would leave __pycache__ there.
          .variable("PYTHONDONTWRITEBYTECODE", "1")
          .projectLinter(new ProjectCheck(Mypy::home, "it lies in no Python project", Mypy::check));

  /** The cache of files is replaced atomically, while two runs would find the database locked. */
  private static final String MANNERS =
      "--no-pretty --no-color-output --show-column-numbers --show-error-codes --hide-error-end"
          + " --hide-error-context --no-error-summary --show-absolute-path --soft-error-limit=-1"
          + " --no-install-types --interactive --junit-xml= --no-sqlite-cache";

  private static final String[] CONFIGS = {"mypy.ini", ".mypy.ini", PYPROJECT, "setup.cfg"};
  private static final Pattern SETTINGS =
      Pattern.compile("(?ms)^\\[(?:tool\\.)?mypy](.*?)(?=^\\[|\\z)");
  private static final Pattern TARGETS =
      Pattern.compile("(?m)^\\s*(files|packages|modules)\\s*[=:]");
  private static final Pattern REPORT = Pattern.compile("(?m)^\\s*(\\w+_report)\\s*[=:]");
  private static final Pattern FINDING =
      Pattern.compile(
          "(?md)^(?<file>.+?)(?::(?<line>\\d{1,9}))?(?::(?<column>\\d{1,9}))?: "
              + "(?:(?<note>note)|error): (?<message>.*?)(?:  \\[(?<rule>[\\w-]+)])?$");
  private static final Pattern UNFOUND =
      Pattern.compile("Cannot find implementation or library stub for module named \"(\\w+)\"");
  private static final String TAKES_VALUE =
      "-n|--(config-file|exclude|python-\\w+|platform|follow-imports|always-\\w+|cache-dir"
          + "|(en|dis)able-[\\w-]+|custom-[\\w-]+|untyped-calls-exclude|num-workers)";

  private Mypy() {}

  private static Optional<Path> home(Path file, Context context) {
    return PythonProject.home(file, context, config -> settings(config).isPresent(), CONFIGS);
  }

  private static Optional<String> settings(Path config) {
    return SETTINGS.matcher(ConfigFiles.text(config)).results().findFirst().map(MatchResult::group);
  }

  private static List<Diagnostic> check(Checking run) throws ToolException {
    CommandResult result = run.run(arguments(run));
    requireSoundConfig(result, run);
    List<Diagnostic> findings = new ArrayList<>();
    for (Matcher found = FINDING.matcher(result.stdout()); found.find(); ) {
      if (found.group("note") == null) {
        findings.add(finding(found, run));
      }
    }
    boolean hasChecked = result.succeeded() || (result.exitedWith(1) && !findings.isEmpty());
    boolean metSyntaxError =
        result.exitedWith(2)
            && !findings.isEmpty()
            && findings.stream().allMatch(finding -> isFaultOfSource(finding, run));
    if (!hasChecked && !metSyntaxError) {
      throw run.unfinished(result.stdout() + result.stderr());
    }
    PythonProject.requireDependencies(findings, UNFOUND, run);
    return findings;
  }

  private static List<String> arguments(Checking run) throws ToolException {
    List<String> users = run.context().arguments();
    String settings =
        Stream.concat(Flags.values(users, "--config-file"), Stream.of(CONFIGS))
            .flatMap(name -> settings(run.folder().resolve(name)).stream())
            .findFirst()
            .orElse("");
    List<String> arguments = new ArrayList<>();
    PythonProject.interpreter(run)
        .filter(python -> !python.resolveSibling("mypy").equals(run.program().location()))
        .ifPresent(python -> arguments.add("--python-executable=" + python));
    arguments.addAll(users);
    if (!namesTargets(users) && !TARGETS.matcher(settings).find()) {
      arguments.add(0, ".");
    }
    arguments.addAll(Flags.words(MANNERS));
    arguments.add("--cache-dir=" + run.cache());
    for (MatchResult report : REPORT.matcher(settings).results().toList()) {
      arguments.add("--" + report.group(1).replace('_', '-') + "=" + run.cache().resolve("report"));
    }
    return arguments;
  }

  private static boolean namesTargets(List<String> arguments) {
    String previous = "";
    for (String word : arguments) {
      if (word.matches("--(package|module)=.*")
          || (!word.startsWith("-") && !previous.matches(TAKES_VALUE))) {
        return true;
      }
      previous = word;
    }
    return false;
  }

  /** It goes on with its defaults after a config that it cannot parse, and without a bad option. */
  private static void requireSoundConfig(CommandResult result, Checking run) throws ToolException {
    for (String line : result.stderr().lines().toList()) {
      if (line.matches("\\S+\\.(ini|toml|cfg): \\[.*")) {
        run.context().notice("mypy passes over a setting; correct it in " + line);
      } else if (line.matches("\\S+\\.(ini|toml|cfg): (?!note: ).*")) {
        throw run.unfinished(result.stderr());
      }
    }
  }

  private static Diagnostic finding(Matcher found, Checking run) {
    return Diagnostic.of(
            run.file(found.group("file")),
            Optional.ofNullable(found.group("line")).map(Integer::parseInt).orElse(0),
            Optional.ofNullable(found.group("column")).map(Integer::parseInt).orElse(0),
            Diagnostic.Severity.ERROR,
            found.group("message"))
        .withRule(Optional.ofNullable(found.group("rule")).orElse(""));
  }

  /** Tells an error that stopped it in the project's code from one in its layout or libraries. */
  private static boolean isFaultOfSource(Diagnostic finding, Checking run) {
    String path = finding.path().toString();
    return path.matches(".*\\.pyi?")
        && !path.contains("/site-packages/")
        && run.isInWorkTree(finding.path())
        && (!finding.rule().isEmpty() || finding.line() > 1 || finding.column() > 1);
  }
}
