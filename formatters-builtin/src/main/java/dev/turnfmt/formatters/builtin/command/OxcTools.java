package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.FileTypes;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.Program;
import dev.turnfmt.commands.Survey;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.ConfigFiles;
import dev.turnfmt.formatters.builtin.lookup.NpmPrograms;
import dev.turnfmt.formatters.builtin.report.OxlintReport;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The formatter and the linter of the Oxc project. Both run inside Node. */
final class OxcTools {
  private static final String LINTED = KnownTool.Keys.SCRIPTS + " .vue .svelte .astro";

  static final Tool OXFMT =
      CommandTool.of("oxfmt", program("oxfmt").since("0.28").adjusted(OxcTools::withIgnoreFiles))
          .stdin("--stdin-filepath={path}")
          .survey(Survey.of("--list-different --no-error-on-unmatched-pattern", 1))
          .refusing("--stdin-filepath --init --migrate --lsp --no-error-on-unmatched-pattern -h -V")
          .unknownTypeIf("Unsupported file type")
          .unavailableIf(
              "Failed to load configuration",
              "oxfmt cannot load its config; run `oxfmt --check` to see why")
          .unavailableIf(
              "Failed to parse configuration",
              "oxfmt's config has errors; run `oxfmt --check` to see them")
          .signs(
              Signs.of(KnownTool.OXFMT)
                  .file(".oxfmtrc.*", "oxfmt.config.*")
                  .orWeakly()
                  .npmDependency("oxfmt"))
          .before("0.48", older -> older.quirk(Exclusions.unless(OxcTools::oxfmtExcludes)))
          .formatter();

  /** It cannot read stdin, and with rules that need types each run reads the whole project. */
  static final Tool OXLINT =
      CommandTool.of("oxlint", program("oxlint").since("1.17"))
          .files(FileTypes.of(LINTED))
          .batch(List.of("--format=json"))
          .refusing(
              "--fix-suggestions --fix-dangerously --format -f --silent --init --print-config"
                  + " --rules --debug --lsp -h -V")
          .unknownTypeIf("No files found to lint")
          .signs(
              Signs.of(KnownTool.OXLINT)
                  .file(".oxlintrc.*", "oxlint.config.*")
                  .npmDependency("oxlint"))
          .linter(new OxlintReport());

  private OxcTools() {}

  private static Program program(String name) {
    return NpmPrograms.program(name, name)
        .workingFrom(
            "." + name + "rc.json",
            "." + name + "rc.jsonc",
            name + ".config.ts",
            name + ".config.mts");
  }

  /** By itself, oxfmt reads only the ignore file of the folder that it runs in. */
  private static Installation withIgnoreFiles(Installation oxfmt, Path file, Context context) {
    Path top = Installation.top(file, context);
    Stream<String> flags =
        ConfigFiles.above(file, ".prettierignore")
            .filter(list -> list.startsWith(top))
            .map(list -> "--ignore-path=" + list);
    List<String> launch = Stream.concat(oxfmt.launch().stream(), flags).toList();
    return new Installation(oxfmt.location(), oxfmt.directory(), oxfmt.isLocal(), launch);
  }

  private static boolean oxfmtExcludes(Installation oxfmt, Path file, Context context)
      throws ToolException {
    Exclusions.requireOnDisk(file);
    Command list =
        oxfmt
            .command("--list-different", file.toString())
            .withArguments(oxfmt.arguments(file, context));
    return context.run(list).stderr().contains("Expected at least one target file");
  }
}
