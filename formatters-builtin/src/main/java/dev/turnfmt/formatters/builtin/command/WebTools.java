package dev.turnfmt.formatters.builtin.command;

import static dev.turnfmt.api.Evidence.Role.LAYOUT;
import static dev.turnfmt.api.Evidence.Role.LINTER;

import dev.turnfmt.api.Tool;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.Output;
import dev.turnfmt.commands.Program;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.NpmPrograms;
import dev.turnfmt.formatters.builtin.report.GithubReport;
import java.util.List;

/** The programs for the languages of the web. */
final class WebTools {
  private static final String BIOME_KEYS =
      ".js .jsx .mjs .cjs .ts .tsx .mts .cts .json .jsonc .css";
  private static final Program BIOME_PROGRAM =
      BiomeProject.serving(NpmPrograms.program("biome", "@biomejs/biome"));

  static final Tool BIOME =
      CommandTool.of("biome", BIOME_PROGRAM)
          .stdin("format --colors=off --stdin-file-path={path}")
          .ignoredIf("The content was not formatted")
          .unknownTypeIf("formatter is currently disabled")
          .quirk(new BiomeOutput("format"))
          .signs(
              Signs.of(LAYOUT, BIOME_KEYS)
                  .sign(folder -> BiomeProject.configEnabling("formatter", folder))
                  .preCommitHook("biome-format")
                  .orWeakly()
                  .sign(folder -> BiomeProject.useWithoutConfig(folder, "biome-check", "biome-ci")))
          .formatter();

  /** For a type that it does not know, it succeeds with a remark and no content. */
  static final Tool BIOME_CHECK =
      CommandTool.of("biome-check", BIOME_PROGRAM)
          .stdin("check --write --colors=off --stdin-file-path={path}")
          .removesCode()
          .ignoredIf("The content was not fixed")
          .ignoredIf((source, run) -> Output.isSilent(source, run) && !run.stderr().isBlank())
          .quirk(new BiomeOutput("check"))
          .formatter();

  /** It reports nothing for stdin. Of its reporters, GitHub's has kept its form across versions. */
  static final Tool BIOME_LINT =
      CommandTool.of("biome-lint", BIOME_PROGRAM)
          .check(
              "lint --colors=off --reporter=github --no-errors-on-unmatched"
                  + " --files-ignore-unknown=true")
          .signs(
              Signs.of(LINTER, BIOME_KEYS)
                  .sign(folder -> BiomeProject.configEnabling("linter", folder))
                  .sign(
                      folder ->
                          BiomeProject.useWithoutConfig(
                              folder, "biome-lint", "biome-check", "biome-ci")))
          .linter(new GithubReport("(lint|parse|syntax|suppressions|plugin).*"));

  static final Tool OXFMT =
      CommandTool.of("oxfmt", NpmPrograms.program("oxfmt", "oxfmt"))
          .stdin("--stdin-filepath={path}")
          .unknownTypeIf("Unsupported file type")
          .signs(
              Signs.ofWebLayout("")
                  .file(".oxfmtrc.*", "oxfmt.config.*")
                  .preCommitHook("oxfmt")
                  .orWeakly()
                  .npmDependency("oxfmt"))
          .formatter();

  /** In the order in which they win among equal evidence. */
  static final List<Tool> ALL = List.of(BIOME, OXFMT, BIOME_CHECK, BIOME_LINT);

  private WebTools() {}
}
