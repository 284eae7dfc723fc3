package dev.turnfmt.formatters.builtin.command;

import static dev.turnfmt.api.Evidence.Role.FIXER;
import static dev.turnfmt.api.Evidence.Role.LAYOUT;
import static dev.turnfmt.api.Evidence.Role.LINTER;
import static dev.turnfmt.formatters.builtin.command.Catalogue.PLAIN_VENV_BIN;
import static dev.turnfmt.formatters.builtin.command.Catalogue.VENV_BIN;
import static dev.turnfmt.formatters.builtin.command.ConfigFiles.folderOf;

import dev.turnfmt.api.Tool;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.FileTypes;
import dev.turnfmt.commands.Output;
import dev.turnfmt.commands.Program;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.report.JsonReport;
import java.util.List;

/** The programs for Python. */
final class PythonTools {
  private static final FileTypes PYTHON =
      FileTypes.of(".py .pyi .pyw SConstruct SConscript wscript").orScriptsOf("python pypy uv");

  /** Older versions look for their config from the working directory. */
  static final Tool BLACK =
      CommandTool.of("black", pip("black"))
          .files(PYTHON.or(".ipynb"))
          .anyEncoding()
          .stdin("--stdin-filename {path} -")
          .fromOwnFolder()
          .ignoredIf("No Python files are present")
          .ignoredIf(Output::isSilent)
          .noise("Oh no!.*|.*failed to reformat\\.")
          .signs(
              Signs.of(LAYOUT, ".py .pyi")
                  .key("pyproject.toml", "tool.black")
                  .preCommitHook("black", "black-jupyter")
                  .orWeakly()
                  .pythonDependency("black"))
          .formatter();

  static final Tool ISORT =
      CommandTool.of("isort", pip("isort"))
          .files(PYTHON.or(".pyx .pxd"))
          .stdin("--filter-files --filename {path}")
          .perFile(
              (run, file) ->
                  run.withArguments(List.of("--settings-path", folderOf(file).toString(), "-")))
          .signs(
              Signs.of(FIXER, ".py .pyi")
                  .file(".isort.cfg")
                  .key("pyproject.toml", "tool.isort")
                  .line("setup.cfg", "[isort]", "[tool:isort]")
                  .line("tox.ini", "[isort]")
                  .preCommitHook("isort")
                  .pythonDependency("isort"))
          .formatter();

  /** Many projects lint with ruff and format with black, so its config alone says little. */
  static final Tool RUFF =
      ruff("ruff", "format --verbose")
          .files(PYTHON.or(".ipynb .md"))
          .signs(
              Signs.of(LAYOUT, ".py .pyi")
                  .key("pyproject.toml", "tool.ruff.format")
                  .key("ruff.toml", "format")
                  .key(".ruff.toml", "format")
                  .preCommitHook("ruff-format")
                  .orWeakly()
                  .file("ruff.toml", ".ruff.toml")
                  .key("pyproject.toml", "tool.ruff")
                  .pythonDependency("ruff"))
          .formatter();

  /** Older versions print nothing for an excluded file; only a fix may leave nothing. */
  static final Tool RUFF_FIX =
      ruff("ruff-fix", "check --fix-only --verbose")
          .files(PYTHON.or(".ipynb"))
          .removesCode()
          .ignoredIf(
              (source, run) ->
                  Output.isSilent(source, run) && !("\n" + run.stderr()).contains("\nFixed "))
          .formatter();

  /** It fixes nothing, whatever the config says. */
  static final Tool RUFF_CHECK =
      ruff("ruff-check", "check --no-fix --no-fix-only --output-format=json")
          .files(PYTHON)
          .signs(
              Signs.of(LINTER, ".py .pyi")
                  .file("ruff.toml", ".ruff.toml")
                  .key("pyproject.toml", "tool.ruff")
                  .preCommitHook("ruff", "ruff-check")
                  .pythonDependency("ruff"))
          .linter(JsonReport.RUFF);

  private PythonTools() {}

  /** Only the verbose log tells an excluded file from one that is tidy. */
  private static CommandTool.Builder ruff(String id, String arguments) {
    return CommandTool.of(id, pip("ruff"))
        .stdin(arguments + " --no-cache --force-exclude --stdin-filename {path} -")
        .ignoredIf(
            (source, run) ->
                run.stderr().contains("Ignored path via") && run.stdout().equals(source.text()))
        .noise(".*\\[DEBUG].*");
  }

  private static Program pip(String name) {
    return Program.of(
        name,
        "run `pip install " + name + "` in the project's environment",
        VENV_BIN,
        PLAIN_VENV_BIN);
  }
}
