package dev.turnfmt.cli.pi;

import static dev.turnfmt.testing.Host.PI;
import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static dev.turnfmt.testing.ScriptedModel.calls;
import static dev.turnfmt.testing.ScriptedModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.Turnfmt;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.ScriptedModel;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The {@code /turnfmt:…} commands inside the real Pi. */
class TurnfmtCommandsIT {
  @RegisterExtension final Scratch scratch = new Scratch();

  @Test
  void aFlushIsShownAndUndoneAndFormattingIsPaused() throws IOException {
    scratch.config("'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy']}");
    Turnfmt.run(scratch, 0, "install", "pi");
    try (ScriptedModel model =
            new ScriptedModel(
                scratch,
                calls(PI.write(scratch, "a.ts", MESSY), PI.write(scratch, "edited.ts", MESSY)),
                says("Done."),
                calls(PI.write(scratch, "paused.ts", MESSY)),
                says("Done."));
        PiRpc pi = new PiRpc(scratch, true)) {
      pi.prompt();
      assertThat(pi.command("/turnfmt:log --diff"))
          .containsPattern("\\bpi\\b")
          .contains("+" + TIDY);
      assertThat(pi.command("/turnfmt:log --wrong")).startsWith("turnfmt: ").contains("--wrong");

      scratch.write("edited.ts", "by hand\n");
      assertThat(pi.command("/turnfmt:undo")).contains("restored a.ts", "left edited.ts");
      assertThat(pi.command("/turnfmt:pause")).contains("/turnfmt:resume");
      pi.prompt();

      assertThat(model.timesSent("1 file(s) changed back: a.ts")).containsExactly(0, 0, 1, 1);
      assertThat(scratch.sh("cat a.ts paused.ts")).isEqualTo(MESSY + MESSY);
      assertThat(pi.shown("setStatus", "statusText")).endsWith("autoformat: paused");
      pi.command("/turnfmt:resume");
      assertThat(pi.command("/turnfmt:log")).doesNotContain("is paused");
      assertThat(pi.shown("setStatus", "statusText")).endsWith("");
    }
  }
}
