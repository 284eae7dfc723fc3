package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.FileNames;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** {@code stylelint}. A syntax error is a finding like any other. */
public final class Stylelint extends NodeChecker implements Linter {
  private static final Set<String> STYLE_SHEETS =
      Set.of("css", "pcss", "postcss", "scss", "sass", "less", "sss", "styl", "wxss");

  private static final List<String> MARKERS =
      Words.of(
          """
          .stylelintignore .stylelintrc .stylelintrc.json .stylelintrc.yaml .stylelintrc.yml
          .stylelintrc.js .stylelintrc.cjs .stylelintrc.mjs stylelint.config.js stylelint.config.cjs
          stylelint.config.mjs stylelint.config.ts
          """);

  private static final Flags FLAGS =
      Flags.of(
          """
          --quiet --allow-empty-input --ignore-disables --disable-default-ignores
          --report-needless-disables --report-invalid-scope-disables
          --report-descriptionless-disables --report-unscoped-disables
          """,
          "--custom-syntax --ignore-pattern",
          "--config --config-basedir --ignore-path",
          Map.of(
              "-c",
              "--config",
              "-i",
              "--ignore-path",
              "-q",
              "--quiet",
              "--ip",
              "--ignore-pattern",
              "--id",
              "--ignore-disables",
              "--di",
              "--disable-default-ignores",
              "--aei",
              "--allow-empty-input",
              "--rd",
              "--report-needless-disables",
              "--risd",
              "--report-invalid-scope-disables",
              "--rdd",
              "--report-descriptionless-disables"));

  /** Creates the linter. */
  public Stylelint() {
    super(new Description("stylelint", "stylelint.mjs", "14.2", MARKERS, FLAGS));
  }

  @Override
  public String id() {
    return "stylelint";
  }

  /** It needs a config, so a dependency alone is no sign; and a syntax for each dialect of CSS. */
  @Override
  public List<Evidence> evidence(Folder folder) {
    return Signs.of(KnownTool.STYLELINT)
        .file(".stylelintrc", ".stylelintrc.*", "stylelint.config.*")
        .key("package.json", "stylelint")
        .withPlugins(folder, "", "(stylelint[\\w-]*|postcss)-", "scss less")
        .apply(folder);
  }

  @Override
  public List<Diagnostic> lint(List<Source> sources, Context context) {
    return findings(sources, context);
  }

  /** The command takes any file for CSS, and only a worker can see what syntax the config gives. */
  @Override
  JsonNode resultByCommand(Source source, Context context) throws ToolException {
    Path file = source.path();
    ObjectNode result = JsonNodeFactory.instance.objectNode();
    ArrayNode messages = result.putArray("messages");
    if (STYLE_SHEETS.contains(FileNames.extension(file))) {
      for (JsonNode warning : report(source, context).at("/0/warnings")) {
        String rule = warning.path("rule").asString("");
        messages
            .addObject()
            .put("line", warning.path("line").asInt(1))
            .put("column", warning.path("column").asInt(1))
            .put("ruleId", rule)
            .put("severity", warning.path("severity").asString("").equals("warning") ? 1 : 2)
            .put("message", warning.path("text").asString("").replace(" (" + rule + ")", ""));
      }
    }
    return result;
  }

  private JsonNode report(Source source, Context context) throws ToolException {
    Path file = source.path();
    CommandResult result =
        context.run(
            command(file, context, "--formatter=json", "--stdin", "--stdin-filename=" + file)
                .withInput(source));
    if (result.ending() != CommandResult.Ending.EXIT) {
      throw ToolException.failed(result);
    }
    // From version 16 on the report is on stderr, after any warnings.
    String output = result.stdout() + "\n" + result.stderr();
    return output
        .lines()
        .map(Manifests::json)
        .filter(JsonNode::isArray)
        .findFirst()
        .orElseThrow(
            () ->
                ToolException.unavailable(
                    output.strip().lines().findFirst().orElse("it printed no report")
                        + "; run stylelint by hand for details"));
  }
}
