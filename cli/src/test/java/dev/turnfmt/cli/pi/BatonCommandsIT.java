package dev.turnfmt.cli.pi;

import static dev.turnfmt.testing.Host.CLAUDE;
import static dev.turnfmt.testing.Host.PI;
import static dev.turnfmt.testing.ScriptedModel.calls;
import static dev.turnfmt.testing.ScriptedModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.Turnfmt;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import dev.turnfmt.testing.ScriptedModel;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The {@code /baton:…} commands inside the real Pi. */
class BatonCommandsIT {
  private static final String WORKFLOW =
      """
      name: Mine
      iteration_cap: 3
      steps:
        build: { agent: worker, prompt: Build it., next: check }
        check: { agent: reviewer, prompt: Check it., on_accept: _complete, on_reject: build }
      """;
  private static final String BRIEF = "--help $(touch pwned) 'quoted'\n@second line";

  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeEach
  void install() {
    Turnfmt.run(scratch, 0, "install", "pi");
  }

  @Test
  void aWorkflowIsWrittenStartedStoppedAndResumed() throws IOException {
    try (ScriptedModel model =
        new ScriptedModel(
            scratch,
            calls(PI.shell(hang("first"))),
            calls(PI.shell(hang("second"))),
            says("Built."),
            says("{\"judgment\": \"accept\", \"acceptanceNote\": \"Fine.\"}"))) {
      long interruptedByShutdown;
      try (PiRpc pi = new PiRpc(scratch, false)) {
        assertThat(pi.command("/baton:new", "My Loop", WORKFLOW)).contains("my-loop.yaml");
        assertThat(pi.shown("editor", "prefill"))
            .singleElement()
            .asString()
            .contains("<your-fast-model>");
        assertThat(scratch.read(".pi/baton/workflows/my-loop.yaml")).isEqualTo(WORKFLOW);
        assertThat(pi.command("/baton:start", "my-loop: Mine", BRIEF)).endsWith("Next: /baton:run");

        pi.type("/baton:run");
        long interruptedByStop = awaitProcess("first");
        assertThat(pi.command("/baton:stop")).contains("`/baton:run` resumes");
        Scratch.await(() -> !Scratch.isRunning(interruptedByStop));
        assertThat(pi.shown("setWidget", "widgetLines"))
            .anyMatch(
                lines ->
                    lines.matches(
                        ".*Mine · iteration 0 of 3.*▶ build \\(worker on pi, mock/m.*○ check.*"));
        assertThat(pi.command("/baton:status")).contains("stopped");

        pi.type("/baton:run");
        interruptedByShutdown = awaitProcess("second");
      }
      Scratch.await(() -> !Scratch.isRunning(interruptedByShutdown));

      try (PiRpc pi = new PiRpc(scratch, false)) {
        assertThat(pi.command("/baton:run --runner pi --note Mind the 'edge' of --model"))
            .contains("completed  Mine", "✓ check (reviewer on pi, mock/m)", "accept");
        assertThat(pi.command("/baton:inspect")).contains("Built.", "Fine.");
        assertThat(pi.command("/baton:history")).contains("completed  Mine");
        assertThat(pi.shown("setWidget", "widgetLines")).last().isEqualTo("");
      }
      assertThat(model.timesSent(BRIEF.replace("\n", "\\n"))).containsExactly(1, 1, 1, 1);
      assertThat(model.timesSent("Mind the 'edge' of --model\\n")).containsExactly(0, 0, 1, 0);
    }
  }

  @Test
  void withoutAUiAndInstalledTwiceTheyTakeArgumentsAndSpeakOnStderr() throws IOException {
    Turnfmt.run(scratch, 0, "install", "pi", "--project");
    try (ScriptedModel model = new ScriptedModel(scratch, ScriptedModel.fails(400))) {
      Ran ran =
          scratch.run(
              "",
              PI.command(
                  scratch,
                  "--approve",
                  "-p",
                  "/baton:start",
                  "/baton:start default-review-loop Do it",
                  "/baton:cancel",
                  "/baton:start default-review-loop Again",
                  "/baton:run",
                  "/baton:run --retry"));

      assertThat(ran.stdout()).isEmpty();
      assertThat(ran.stderr())
          .containsSubsequence(
              "/baton:start WORKFLOW BRIEF",
              "two-stage-review-gauntlet",
              "Next: /baton:run",
              "failed",
              "Next: /baton:run",
              "✗ implement (worker on pi, mock/m)",
              "`/baton:run --retry` reopens",
              "✗ implement");
      assertThat(model.timesSent("Again")).containsExactly(1, 1);
    }
  }

  @Test
  void stepsUseThisPiAndOnlyItsOwnGetItsModel() throws IOException {
    scratch.write(
        ".pi/baton/workflows/w.yaml",
        WORKFLOW.replace("agent: reviewer", "agent: reviewer, runner: claude"));
    scratch.commit();
    scratch.write("existing.txt", "work from before the run\n");
    CLAUDE.command(scratch);
    List<String> command =
        new ArrayList<>(
            PI.command(scratch, "-p", "/baton:start w --since HEAD Do it", "/baton:run"));
    command.set(0, Files.move(scratch.bin.resolve("pi"), scratch.top.resolve("pi")).toString());
    scratch.script("pi", "echo another Pi >&2; exit 9");
    try (ScriptedModel model =
        new ScriptedModel(
            scratch,
            says("Built."),
            says("{\"judgment\": \"accept\", \"acceptanceNote\": \"Fine.\"}"))) {
      assertThat(scratch.run("", command).stderr())
          .contains(
              "✓ build (worker on pi, mock/m)", "✓ check (reviewer on claude)", "Brief:  Do it");
      assertThat(model.requests().get(1))
          .contains("\"model\":\"claude-", "+work from before the run");
    }
  }

  private static String hang(String name) {
    return "echo $$ >../pid && mv ../pid ../" + name + " && exec sleep 170";
  }

  private long awaitProcess(String name) {
    Scratch.await(() -> Files.exists(scratch.top.resolve(name)));
    return Long.parseLong(scratch.read("../" + name).strip());
  }
}
