package dev.turnfmt.formatters.builtin.command;

import static dev.turnfmt.formatters.builtin.command.Catalogue.VENV_BIN;
import static dev.turnfmt.formatters.builtin.lookup.ConfigFiles.folderOf;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.Tool;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.FileTypes;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.Output;
import dev.turnfmt.commands.Program;
import dev.turnfmt.commands.Survey;
import dev.turnfmt.commands.ToolBuilder;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.ConfigFiles;
import dev.turnfmt.formatters.builtin.report.LineReport;
import dev.turnfmt.formatters.builtin.report.RuffReport;
import java.nio.file.Path;
import java.util.List;

/** The programs for Python. */
final class PythonTools {
  private static final FileTypes PYTHON =
      FileTypes.of(".py .pyi .pyw SConstruct SConscript wscript").orScriptsOf("python pypy uv");

  private static final String RUFF_MANNERS = " --no-cache --force-exclude";
  private static final String RUFF_REPORT = "check --no-fix --no-fix-only --output-format=json";

  /** Older versions look for their config from the working directory. */
  static final Tool BLACK =
      CommandTool.of("black", pip("black").since("22.3").findingConfigIn("pyproject.toml"))
          .files(PYTHON.or(".ipynb"))
          .anyEncoding()
          .stdin("--stdin-filename {path} -")
          .survey(Survey.of("--check").maxKilobytes(128))
          .refusing("-c --code -q --quiet")
          .unavailableIf(
              "Jupyter dependencies are not installed",
              "it lacks what notebooks need; run `pip install \"black[jupyter]\"` in the project's"
                  + " environment")
          .ignoredIf("No Python files are present")
          .ignoredIf(Output::isSilent)
          .noise("Oh no!.*|.*failed to reformat\\.")
          .signs(
              Signs.of(KnownTool.BLACK)
                  .key("pyproject.toml", "tool.black")
                  .orWeakly()
                  .pythonDependency("black"))
          .formatter();

  static final Tool ISORT =
      CommandTool.of(
              "isort",
              pip("isort")
                  .since("5.8")
                  .findingConfigIn(".isort.cfg", "pyproject.toml", "setup.cfg", "tox.ini"))
          .files(PYTHON.or(".pyx .pxd"))
          .stdin("--filter-files --settings-path . --filename {path} -")
          .quirk(
              (isort, source, context, usual) -> {
                Exclusions.requireOnDisk(source.path());
                return Edges.HIDING_BOM.format(isort, source, context, usual);
              })
          .survey(Survey.of("--filter-files --settings-path . --check-only").maxKilobytes(512))
          .refusing(
              "-c --check-only --df --interactive --show-config --show-files --overwrite-in-place")
          .signs(
              Signs.of(KnownTool.ISORT)
                  .file(".isort.cfg")
                  .key("pyproject.toml", "tool.isort")
                  .line("setup.cfg", "[isort]", "[tool:isort]")
                  .line("tox.ini", "[isort]")
                  .pythonDependency("isort"))
          .formatter();

  /** Many projects lint with ruff and format with black, so its config alone says little. */
  static final Tool RUFF =
      ruff("ruff", "format --verbose")
          .files(PYTHON.or(".ipynb .md"))
          .before("0.15", older -> older.files(PYTHON.or(".ipynb")))
          .ignoredIf(Output::isSilent)
          .unknownTypeIf("Markdown formatting is experimental")
          .survey(Survey.of("format --diff" + RUFF_MANNERS, 1).withExactDiffs())
          .signs(
              Signs.of(KnownTool.RUFF)
                  .key("pyproject.toml", "tool.ruff.format")
                  .key("ruff.toml", "format")
                  .key(".ruff.toml", "format")
                  .orWeakly()
                  .file("ruff.toml", ".ruff.toml")
                  .key("pyproject.toml", "tool.ruff")
                  .pythonDependency("ruff"))
          .formatter();

  /** Older versions print nothing for an excluded file; only a fix may leave nothing. */
  static final Tool RUFF_FIX =
      ruff("ruff-fix", "check --fix-only --verbose")
          .files(PYTHON.or(".ipynb"))
          .survey(Survey.of("check --diff" + RUFF_MANNERS, 1))
          .removesCode()
          .ignoredIf(
              (source, run) ->
                  Output.isSilent(source, run) && !("\n" + run.stderr()).contains("\nFixed "))
          .formatter();

  /** It fixes nothing, whatever the config says. */
  static final Tool RUFF_CHECK =
      ruff("ruff-check", RUFF_REPORT)
          .files(PYTHON.or(".ipynb"))
          .survey(Survey.of(RUFF_REPORT + RUFF_MANNERS))
          .signs(
              Signs.of(KnownTool.RUFF_CHECK)
                  .file("ruff.toml", ".ruff.toml")
                  .key("pyproject.toml", "tool.ruff")
                  .pythonDependency("ruff"))
          .linter(new RuffReport());

  /** It reads its config, and the paths in it, from the working directory. */
  static final Tool FLAKE8 =
      CommandTool.of("flake8", pip("flake8").since("3.9").adjusted(PythonTools::besideFlake8Config))
          .files(PYTHON)
          .stdin("--format=default --stdin-display-name={path} -")
          .survey(Survey.of("--format=default --jobs=1").maxKilobytes(256))
          .refusing("--format --count -q --quiet --exit-zero")
          .signs(
              Signs.of(KnownTool.FLAKE8)
                  .file(".flake8")
                  .line("setup.cfg", "[flake8]")
                  .line("tox.ini", "[flake8]"))
          .linter(new LineReport("(?<rule>(?<level>[A-Z]+)\\d+) (?<message>.*)", "E|F"));

  static final List<Tool> ALL = List.of(ISORT, BLACK, RUFF, RUFF_FIX, RUFF_CHECK, FLAKE8);

  private PythonTools() {}

  /** Only the verbose log tells an excluded file from one that is tidy. */
  private static ToolBuilder ruff(String id, String arguments) {
    return CommandTool.of(id, pip("ruff").since("0.1.7"))
        .stdin(arguments + RUFF_MANNERS + " --stdin-filename {path} -")
        .refusing(
            "-o -w -e -q -s --quiet --silent --exit-zero --output-format --add-noqa --statistics"
                + " --show-files --show-settings --no-force-exclude --range")
        .ignoredIf(
            (source, run) ->
                run.stderr().contains("Ignored path via") && run.stdout().equals(source.text()))
        .noise(".*\\[DEBUG].*");
  }

  private static Installation besideFlake8Config(Installation flake8, Path file, Context context) {
    return ConfigFiles.above(file, "setup.cfg", "tox.ini", ".flake8")
        .filter(config -> ConfigFiles.text(config).contains("[flake8]"))
        .findFirst()
        .map(config -> flake8.in(folderOf(config)))
        .orElse(flake8);
  }

  private static Program pip(String name) {
    return Program.of(
        name, "run `pip install " + name + "` in the project's environment", VENV_BIN);
  }
}
