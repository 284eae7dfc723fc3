package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Tool;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.FileTypes;
import dev.turnfmt.commands.Program;
import dev.turnfmt.commands.Survey;
import dev.turnfmt.formatters.builtin.embedded.BuildTargets;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import java.util.List;

/** The programs for Kotlin. */
final class KotlinTools {
  /**
   * It works in place: on stdin it succeeds for a syntax error, and its JVM may print there too.
   * The rule on file names is noise, as a copy has another name.
   */
  static final Tool KTLINT =
      CommandTool.of("ktlint", Program.of("ktlint", "install ktlint").since("1.3"))
          .files(FileTypes.of(".kt .kts"))
          .batch(List.of("--format", "--log-level=error"))
          .survey(Survey.of("--relative --log-level=error").maxKilobytes(64))
          .refusing("--stdin --patterns-from-stdin --reporter --limit")
          .noise(".*\\(standard:filename\\)")
          .signs(KotlinTools::evidence)
          .formatter();

  static final List<Tool> ALL = List.of(KTLINT);

  private KotlinTools() {}

  private static List<Evidence> evidence(Folder folder) {
    List<Evidence> inBuild = BuildTargets.ofKtlint(folder);
    return inBuild.isEmpty()
        ? Signs.of(KnownTool.KTLINT).orWeakly().line(".editorconfig", "ktlint_").apply(folder)
        : inBuild;
  }
}
