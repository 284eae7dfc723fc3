package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** {@code biome lint}. It reports nothing for stdin, so it is given a file. */
final class BiomeLint extends ProgramLinter {
  /** Of Biome's reporters for machines, GitHub's has kept its form across versions. */
  private static final Pattern ANNOTATION =
      Pattern.compile(
          "(?md)^::(\\w+)"
              + " title=([^,]*),file=.*?,line=(\\d+),endLine=\\d+,col=(\\d+),endColumn=\\d+::(.*)$");

  BiomeLint() {
    super("biome-lint", Biome.PROGRAM, FileTypes.ANY);
  }

  @Override
  Optional<Installation> find(Path file, Context context) {
    return Biome.installationFor(file, context);
  }

  @Override
  CommandResult run(Installation tool, Source source, Context context) throws ToolException {
    Command command =
        tool.command(
            "lint",
            "--colors=off",
            "--reporter=github",
            "--no-errors-on-unmatched",
            "--files-ignore-unknown=true");
    return context.runOnFiles(command, List.of(source)).get(0);
  }

  /** Remarks on the config, such as a deprecated key, come in the same form and are left out. */
  @Override
  List<Diagnostic> findings(Path file, String report) {
    return ANNOTATION
        .matcher(report)
        .results()
        .filter(match -> match.group(2).matches("(lint|parse|syntax|suppressions|plugin).*"))
        .map(match -> finding(file, match))
        .toList();
  }

  private static Diagnostic finding(Path file, MatchResult match) {
    return Diagnostic.of(
            file,
            Integer.parseInt(match.group(3)),
            Integer.parseInt(match.group(4)),
            match.group(1).equals("error")
                ? Diagnostic.Severity.ERROR
                : Diagnostic.Severity.WARNING,
            match.group(5).replace("%0D", "").replace("%0A", " ").replace("%25", "%"))
        .withRule(match.group(2));
  }

  @Override
  Signs signs() {
    return Signs.of(Evidence.Role.LINTER, Biome.FILE_KEYS)
        .sign(folder -> Biome.configEnabling("linter", folder))
        .sign(folder -> Biome.useWithoutConfig(folder, "biome-lint", "biome-check", "biome-ci"));
  }
}
