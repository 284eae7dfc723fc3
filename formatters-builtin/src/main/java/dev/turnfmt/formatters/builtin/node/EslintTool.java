package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.lookup.PackageFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** The project's own ESLint. Linting and fixing share one worker. */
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
          --no-eslintrc --report-unused-disable-directives
          """,
          """
          --rule --flag --global --parser-options --ignore-pattern --ext --fix-type --env
          --report-unused-disable-directives-severity
          """,
          "--config --suppressions-location --ignore-path --rulesdir --resolve-plugins-relative-to",
          Map.of("-c", "--config"));

  private static final List<String> OLD_MARKERS =
      Words.of(
          ".eslintignore .eslintrc .eslintrc.js .eslintrc.cjs .eslintrc.json .eslintrc.yaml"
              + " .eslintrc.yml");

  private final boolean fixes;

  EslintTool(boolean fixes) {
    super(new Description("eslint", "eslint.mjs", "7.32", MARKERS, FLAGS));
    this.fixes = fixes;
  }

  /** typescript-eslint and others keep the folder of the config that they were loaded for. */
  @Override
  final boolean sharesWorker() {
    return false;
  }

  /**
   * Packages without a config of their own share the worker of the one above them. An {@code
   * .eslintrc} in a folder that is no package only adds to the one above it.
   */
  @Override
  final Installation inOwnPackage(Installation found, Path file, Context context) {
    return Installation.packageOf(file, MARKERS, context)
        .or(() -> packageWithOldConfig(file, Installation.top(file, context)))
        .map(found::in)
        .orElse(found);
  }

  private static Optional<Path> packageWithOldConfig(Path file, Path top) {
    return Stream.iterate(file.getParent(), at -> at != null && at.startsWith(top), Path::getParent)
        .filter(EslintTool::isPackageWithOldConfig)
        .findFirst();
  }

  private static boolean isPackageWithOldConfig(Path folder) {
    return PackageFiles.text(folder.resolve("package.json"))
        .filter(
            manifest ->
                manifest.contains("\"eslintConfig\"")
                    || OLD_MARKERS.stream().map(folder::resolve).anyMatch(Files::exists))
        .isPresent();
  }

  @Override
  final JsonNode resultByCommand(Source source, Context context) throws ToolException {
    Path file = source.path();
    CommandResult result =
        context.run(
            command(file, context, "--format=json", "--stdin")
                .withArguments(List.of("--stdin-filename=" + file))
                .withArguments(fixes ? List.of("--fix-dry-run") : List.of())
                .withInput(source));
    JsonNode results = Manifests.json(result.stdout());
    if (results.isArray()) {
      boolean isIgnored =
          results.at("/0/messages/0/message").asString("").startsWith("File ignored");
      return isIgnored ? MissingNode.getInstance() : results.path(0);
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
