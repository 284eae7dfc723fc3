package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The project's own ESLint with a flat config. Linting and fixing share one worker. */
abstract class EslintTool extends NodeChecker {
  private static final List<String> MARKERS =
      Words.of(
          """
          eslint.config.js eslint.config.mjs eslint.config.cjs eslint.config.ts eslint.config.mts
          eslint.config.cts eslint-suppressions.json
          """);

  private static final Flags FLAGS =
      Flags.of(
          """
          --quiet --no-config-lookup --no-ignore --no-inline-config --no-warn-ignored
          --report-unused-disable-directives
          """,
          """
          --rule --flag --global --parser-options --ignore-pattern --ext --fix-type
          --report-unused-disable-directives-severity
          """,
          "--config --suppressions-location",
          Map.of("-c", "--config"));

  private final boolean fixes;

  EslintTool(boolean fixes) {
    super(new Description("eslint", "eslint.mjs", "8.57", MARKERS, FLAGS));
    this.fixes = fixes;
  }

  /** typescript-eslint and others keep the folder of the config that they were loaded for. */
  @Override
  final boolean sharesWorker() {
    return false;
  }

  /** Packages without a config of their own share the worker of the one above them. */
  @Override
  final Installation inOwnPackage(Installation found, Path file, Context context) {
    return found.workingFrom(MARKERS, file, context);
  }

  @Override
  final JsonNode resultByCommand(Source source, Context context) throws ToolException {
    Path file = source.path();
    CommandResult result =
        context.run(
            command(file, context, "--format=json", "--no-warn-ignored", "--stdin")
                .withArguments(List.of("--stdin-filename=" + file))
                .withArguments(fixes ? List.of("--fix-dry-run") : List.of())
                .withInput(source));
    JsonNode results = Manifests.json(result.stdout());
    if (results.isArray()) {
      return results.path(0);
    }
    throw result.ending() == CommandResult.Ending.EXIT
        ? ToolException.unavailable(
            result
                .stderr()
                .lines()
                .filter(line -> !line.matches("|Oops!.*|ESLint: .*|\\s+at .*"))
                .findFirst()
                .orElse("eslint printed no report; run it by hand to see why"))
        : ToolException.failed(result);
  }
}
