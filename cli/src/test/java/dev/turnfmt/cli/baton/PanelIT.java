package dev.turnfmt.cli.baton;

import static dev.turnfmt.testing.ScriptedModel.calls;
import static dev.turnfmt.testing.ScriptedModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.Turnfmt;
import dev.turnfmt.testing.Host;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.ScriptedModel;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Three reviewers side by side in each real host, and a kill. */
class PanelIT {
  private static final String ACCEPT = "{\"judgment\": \"accept\", \"acceptanceNote\": \"Fine.\"}";
  private static final String REJECT = "{\"judgment\": \"reject\", \"findings\": [\"Too slow.\"]}";

  @RegisterExtension final Scratch scratch = new Scratch();

  /** One reviewer finishes before the kill, one after it, and one never. */
  @ParameterizedTest
  @CsvSource({"PI, mock/m", "CLAUDE, sonnet", "CODEX, gpt-5.5"})
  void aKilledPanelRepeatsOnlyTheReviewerThatHadNotFinished(Host host, String modelName)
      throws IOException {
    for (String name : List.of("early", "late", "stuck")) {
      scratch.write(".pi/agents/" + name + ".md", "---\nname: " + name + "\n---\nPERSONA " + name);
    }
    scratch.write(
        ".pi/baton/workflows/w.yaml",
        "iteration_cap: 1\n"
            + "steps:\n"
            + "  judge: {agents: [early, late, stuck], prompt: p, on_accept: _complete, on_reject:"
            + " judge}");
    scratch.write(".gitignore", "*.mark\n");
    Turnfmt.run(scratch, 0, "baton", "start", "w", "Judge.");
    String[] run = {"baton", "run", "--runner", host.command(scratch).get(0), "--model", modelName};
    try (ScriptedModel model =
        new ScriptedModel(
            scratch,
            says(REJECT).when("PERSONA early"),
            calls(waitFor(host, "late", "killed")).when("PERSONA late"),
            says(ACCEPT).when("PERSONA late"),
            calls(waitFor(host, "stuck", "never")).when("PERSONA stuck"),
            says(ACCEPT).when("PERSONA stuck"))) {
      Process first = scratch.process(Turnfmt.command(run)).start();
      Scratch.await(
          () ->
              Files.exists(scratch.path("late.mark")) && Files.exists(scratch.path("stuck.mark")));
      Scratch.await(() -> scratch.sh("ls .pi/baton/runs/*/steps || true").contains("judge.json"));
      assertThat(Turnfmt.run(scratch, 0, "baton", "status").stdout()).contains("running");
      List<ProcessHandle> orphans = first.children().toList();
      first.destroyForcibly().onExit().join();
      scratch.write("killed.mark", "");
      Scratch.await(
          () -> orphans.stream().filter(orphan -> Scratch.isRunning(orphan.pid())).count() == 1);
      assertThat(Turnfmt.run(scratch, 0, "baton", "status").stdout())
          .contains("stopped")
          .doesNotContain("running");

      assertThat(Turnfmt.run(scratch, 1, run).stdout()).contains("Iteration cap (1) reached");
      assertThat(orphans).noneMatch(orphan -> Scratch.isRunning(orphan.pid()));
      assertThat(model.requests()).hasSize(5);
      assertThat(model.timesSent("Too slow.")).containsOnly(0);
      assertThat(Turnfmt.run(scratch, 0, "baton", "inspect").stdout())
          .contains("- Too slow.", "Usage:  " + (host == Host.CODEX ? 8 : 10) + " tokens")
          .containsPattern("✓ judge \\(late .* accept")
          .containsPattern("(?s)✗ judge \\(stuck [^\\n]* stopped.*✓ judge \\(stuck ");
    }
  }

  private static ScriptedModel.Call waitFor(Host host, String name, String mark) {
    String command = "touch " + name + ".mark; until [ -e " + mark + ".mark ]; do sleep 0.1; done";
    // Codex otherwise goes on after ten seconds, and leaves the command running.
    return host == Host.CODEX
        ? new ScriptedModel.Call("exec_command", Map.of("cmd", command, "yield_time_ms", 300_000))
        : host.shell(command);
  }
}
