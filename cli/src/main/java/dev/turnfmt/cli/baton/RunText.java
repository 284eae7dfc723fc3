package dev.turnfmt.cli.baton;

import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.RunStore;
import dev.turnfmt.cli.terminal.Style;
import dev.turnfmt.platform.Visible;

/** Words a run for a person. */
final class RunText {
  private static final int MAX_BRIEF = 100;

  private RunText() {}

  static String describe(RunStore.Stored stored, Style style) {
    Run run = stored.run();
    String state =
        run.hasFailed()
            ? style.red(run.state())
            : run.isFinished() ? style.green(run.state()) : style.yellow(run.state());
    String brief = Visible.line(run.brief().lines().findFirst().orElse(""));
    return style.bold(run.id())
        + "  "
        + state
        + "  "
        + Visible.line(run.workflowName())
        + "\n  Brief:  "
        + (brief.length() > MAX_BRIEF
            ? brief.substring(0, brief.offsetByCodePoints(0, MAX_BRIEF / 2)) + "…"
            : brief)
        + "\n  Step:   "
        + Visible.line(run.step())
        + ", iteration "
        + run.iteration()
        + " of "
        + run.iterationCap()
        + (run.hasFailed()
            ? "\n  Reason: " + Visible.text(run.failureReason()).replace("\n", "\n          ")
            : "")
        + "\n  Folder: "
        + Visible.line(stored.folder().path().toString());
  }
}
