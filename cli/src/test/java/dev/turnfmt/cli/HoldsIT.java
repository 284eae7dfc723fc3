package dev.turnfmt.cli;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static dev.turnfmt.testing.ScriptedModel.calls;
import static dev.turnfmt.testing.ScriptedModel.failsOnce;
import static dev.turnfmt.testing.ScriptedModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.pi.PiRpc;
import dev.turnfmt.testing.Host;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import dev.turnfmt.testing.ScriptedModel;
import dev.turnfmt.testing.ScriptedModel.Call;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code finishClean} inside each real host. */
class HoldsIT {
  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeEach
  void configure() {
    scratch.write("old.ts", MESSY);
    Flaws.configure(scratch);
    scratch.commit();
    Turnfmt.run(scratch, 0, "trust");
  }

  @AfterEach
  void stopDaemon() {
    Turnfmt.run(scratch, 0, "daemon", "stop");
  }

  @ParameterizedTest
  @EnumSource
  void aCommitIsRefusedOnceAndTheEndGetsOneMoreTurn(Host host) throws IOException {
    try (ScriptedModel model =
        new ScriptedModel(
            scratch,
            calls(host.write(scratch, "a.ts", Flaws.of("first") + MESSY)),
            calls(
                host.shell("touch old.ts ran && git add -A && git commit -qm refused"),
                host.shell("echo >other")),
            calls(host.shell("git add -A && git commit -qm second")),
            calls(host.write(scratch, "b.ts", Flaws.of("later"))),
            says("All done."),
            says("It stays."))) {
      install(host);
      Ran ran =
          switch (host) {
            case PI -> model.run(host, "-p");
            case OPENCODE -> model.run(host, "--print-logs");
            // Codex's sandbox keeps .git read-only unless it is named.
            case CODEX -> model.run(host, "--add-dir", scratch.path(".git").toString());
            case CLAUDE -> model.run(host, "--output-format", "stream-json", "--verbose");
            case GEMINI -> model.run(host);
          };

      assertThat(model.requests().get(2).split("-qm refused", 2)[1])
          .as("%s", ran)
          .contains(Flaws.finding("first"));
      assertThat(scratch.path("ran")).doesNotExist();
      assertThat(scratch.path("other")).exists();
      assertThat(scratch.read("old.ts")).isEqualTo(MESSY);
      assertThat(scratch.sh("git log --format=%s")).isEqualTo("second\nwork\n");
      assertThat(scratch.sh("git show HEAD:a.ts")).endsWith(TIDY);
      if (host != Host.CODEX) {
        assertThat(ran.stdout() + ran.stderr()).contains("turnfmt: Held the commit");
      }
      if (host == Host.OPENCODE) {
        // `opencode run` exits when its session goes idle. OpenCodeIT has the other modes.
        assertThat(ran.stdout()).contains("All done.");
        assertThat(model.requests()).hasSize(5);
      } else {
        assertThat(ran.stdout()).contains("It stays.");
        assertThat(model.requests()).hasSize(6);
        assertThat(model.requests().get(5).split("All done\\.")[1])
            .contains(Flaws.finding("later"));
      }
    }
  }

  @Test
  void claudesSubAgentGetsOneMoreTurn() throws IOException {
    Map<String, ?> task =
        Map.of(
            "description", "write",
            "prompt", "Write.",
            "subagent_type", "general-purpose",
            "run_in_background", false);
    try (ScriptedModel model =
        new ScriptedModel(
            scratch,
            calls(new Call("Agent", task)),
            calls(Host.CLAUDE.write(scratch, "a.ts", Flaws.of("first"))),
            says("Written."),
            says("It stays."),
            says("All done."))) {
      install(Host.CLAUDE);

      assertThat(model.run(Host.CLAUDE).stdout()).isEqualTo("All done.\n");
      assertThat(model.requests().get(3).split("Written\\.")[1]).contains(Flaws.finding("first"));
      assertThat(model.requests().get(4)).contains("It stays.");
    }
  }

  @Test
  void afterPisRunFailedTheHoldWaitsForTheNextPrompt() throws IOException {
    try (ScriptedModel model =
        new ScriptedModel(
            scratch,
            calls(Host.PI.write(scratch, "a.ts", Flaws.of("first"))),
            failsOnce(400),
            says("It stays."))) {
      install(Host.PI);
      try (PiRpc pi = new PiRpc(scratch, false)) {
        pi.prompt();
        assertThat(model.requests()).hasSize(2);
        pi.prompt();
      }
      assertThat(model.timesSent(Flaws.finding("first"))).containsExactly(0, 1, 2);
    }
  }

  /** Sets a host up twice, as for someone who has a personal set-up and a shared one. */
  private void install(Host host) {
    scratch.link(scratch.bin.resolve("turnfmt"), Turnfmt.HOME.resolve("bin/turnfmt"));
    String name = host.name().toLowerCase(Locale.ROOT);
    scratch.sh("turnfmt install %s && turnfmt install %s --shared".formatted(name, name));
  }
}
