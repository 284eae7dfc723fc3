package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Tool;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.Output;
import dev.turnfmt.commands.Program;
import dev.turnfmt.commands.Survey;
import dev.turnfmt.commands.ToolBuilder;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.NpmPrograms;
import dev.turnfmt.formatters.builtin.report.GithubReport;
import java.util.List;

/** Biome's formatter, fixer and linter. */
final class BiomeTools {
  /** Before 1.9, a check on stdin never ends for a type that it does not know. */
  private static final Program PROGRAM =
      BiomeProject.serving(NpmPrograms.program("biome", "@biomejs/biome")).since("1.9");

  /** Of its reporters, GitHub's has kept its form across versions. */
  private static final String REPORT =
      " --colors=off --reporter=github --max-diagnostics=none --no-errors-on-unmatched"
          + " --files-ignore-unknown=true";

  private static final String OWN_FLAGS =
      "--apply --apply-unsafe --suppress --stdin-file-path --staged --changed --since --colors"
          + " --reporter --reporter-file --max-diagnostics --no-errors-on-unmatched"
          + " --files-ignore-unknown --verbose --log-level --log-file --log-path --use-server";

  static final Tool BIOME =
      rewriting("biome", "format", "")
          .ignoredIf("The content was not formatted")
          .unknownTypeIf("formatter is currently disabled")
          .signs(
              Signs.of(KnownTool.BIOME)
                  .sign(folder -> BiomeProject.configEnabling("formatter", folder))
                  .orWeakly()
                  .sign(BiomeProject::useWithoutConfig))
          .formatter();

  static final Tool BIOME_CHECK =
      rewriting("biome-check", "check", " --write")
          .removesCode()
          .ignoredIf("The content was not fixed")
          .formatter();

  /** It reports nothing for stdin, and for some rules each run reads the whole project. */
  static final Tool BIOME_LINT =
      CommandTool.of("biome-lint", PROGRAM)
          .batch(List.of(("lint" + REPORT).split(" ")))
          .refusing(OWN_FLAGS)
          .signs(
              Signs.of(KnownTool.BIOME_LINT)
                  .sign(folder -> BiomeProject.configEnabling("linter", folder))
                  .sign(BiomeProject::useWithoutConfig))
          .linter(new GithubReport("(lint|parse|syntax|suppressions|plugin).*"));

  private BiomeTools() {}

  /**
   * Only annotations count in a survey, as the refusal of a broken config names a file too. Some
   * versions skip a file with a remark and no content.
   */
  private static ToolBuilder rewriting(String id, String subcommand, String flags) {
    return CommandTool.of(id, PROGRAM)
        .stdin(subcommand + flags + " --colors=off --stdin-file-path={path}")
        .survey(Survey.of(subcommand + REPORT, 1).noise("(?!::).*").maxKilobytes(32 << 10))
        .refusing(OWN_FLAGS + " --diagnostic-level --enforce-assist --skip-parse-errors")
        .ignoredIf((source, run) -> Output.isSilent(source, run) && !run.stderr().isBlank())
        .unavailableIf(
            "the configuration resulted in errors",
            "Biome's config has errors; run `biome check` to see them")
        .quirk(new BiomeOutput(subcommand));
  }
}
