package dev.turnfmt.cli.baton;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static dev.turnfmt.testing.ScriptedModel.calls;
import static dev.turnfmt.testing.ScriptedModel.fails;
import static dev.turnfmt.testing.ScriptedModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.Turnfmt;
import dev.turnfmt.testing.Host;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import dev.turnfmt.testing.ScriptedModel;
import dev.turnfmt.testing.ScriptedModel.Call;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The real Pi, Claude Code and Codex as the runners of a review loop. */
class RunnersIT {
  private static final String ACCEPT = "{\"judgment\": \"accept\", \"acceptanceNote\": \"Fine.\"}";

  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeEach
  void startRun() {
    scratch.config("'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy']}");
    scratch.commit();
    Turnfmt.run(scratch, 0, "baton", "start", "default-review-loop", "Define the letter a.");
  }

  @ParameterizedTest
  @CsvSource({"PI, mock/m", "CLAUDE, anthropic/sonnet", "CODEX, openai/gpt-5.5"})
  void theReviewerReadsFormattedWorkAndCannotChangeIt(Host host, String modelName)
      throws IOException {
    try (ScriptedModel model =
        new ScriptedModel(
            scratch,
            calls(host.write(scratch, "a.ts", MESSY), host.shell("touch shell.txt")),
            says("Defined it."),
            calls(read(host, "a.ts")),
            calls(host.write(scratch, "b.ts", MESSY), host.shell("touch c.ts")),
            says(ACCEPT))) {
      Ran ran = run(host, modelName, 0);

      assertThat(ran.stdout()).contains("completed");
      assertThat(scratch.sh("git status --porcelain").lines())
          .containsExactly("?? a.ts", "?? shell.txt");
      List<String> requests = model.requests();
      assertThat(requests).hasSize(5);
      assertThat(requests.get(0)).contains("Define the letter a.", "You are an engineer");
      assertThat(requests.get(2))
          .contains("Defined it.", "You review another", "added: a.ts", "+" + TIDY.strip())
          .doesNotContain(MESSY.strip());
      assertThat(model.timesSent(TIDY.strip())).containsExactly(0, 0, 1, 2, 2);
      // Codex offers every tool, and its sandbox refuses the writes.
      if (host != Host.CODEX) {
        assertThat(
                JsonMapper.shared()
                    .readTree(requests.get(2))
                    .path("tools")
                    .findValuesAsString("name"))
            .map(name -> name.toLowerCase(Locale.ROOT))
            .contains("read", "grep")
            .isSubsetOf("read", "grep", "find", "ls", "glob", "deferredtoolplaceholder");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"PI, mock/m", "CLAUDE, sonnet", "CODEX, gpt-5.5"})
  void anApiErrorFailsTheRunBeforeItsReview(Host host, String modelName) throws IOException {
    try (ScriptedModel model = new ScriptedModel(scratch, fails(400))) {
      Ran ran = run(host, modelName, 1);

      assertThat(ran.stdout())
          .contains("Step \"implement\" failed: ")
          .containsIgnoringCase("scripted");
      assertThat(model.timesSent("You review another")).containsOnly(0);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "PI, mock/m, oldText, bash echo hi",
    "CLAUDE, sonnet, # Harness, Bash echo hi",
    "CODEX, gpt-5.5, You are Codex, shell echo hi"
  })
  void aStepKeepsTheHostsPromptAndItsToolsAndTokensAreTold(
      Host host, String modelName, String hostsOwn, String tool) throws IOException {
    try (ScriptedModel model =
        new ScriptedModel(scratch, calls(host.shell("echo hi")), says("Done."), says(ACCEPT))) {
      String codexConfig = "../home/.codex/config.toml";
      scratch.write(
          codexConfig, "developer_instructions = 'MY RULE'\n" + scratch.read(codexConfig));
      scratch.write("../home/.pi/agent/APPEND_SYSTEM.md", "MY RULE");
      scratch.write("../home/.claude/CLAUDE.md", "MY RULE");

      assertThat(run(host, modelName, 0).stderr())
          .contains("worker: " + tool + "\n", "done  4 tokens");
      ObjectNode request = (ObjectNode) JsonMapper.shared().readTree(model.requests().get(0));
      assertThat(request.without("tools").toString())
          .contains(hostsOwn, "MY RULE", "You are an engineer");
      JsonNode report =
          JsonMapper.shared()
              .readTree(Turnfmt.run(scratch, 0, "baton", "inspect", "--json").stdout());
      assertThat(report.at("/usage/tokens").asInt()).isEqualTo(6);
      assertThat(report.at("/steps/0/usage").has("cost")).isEqualTo(host == Host.CLAUDE);
      assertThat(
              Path.of(
                  report.path("directory").asString(), "attempts/001-implement/transcript.jsonl"))
          .content()
          .contains("echo hi", "Done.");
    }
  }

  /** Codex tells its tokens only at the end, so only the next step can be spared. */
  @ParameterizedTest
  @CsvSource({
    "PI, mock/m, tail -f /dev/null",
    "CLAUDE, sonnet, tail -f /dev/null",
    "CODEX, gpt-5.5, true"
  })
  void aSpentBudgetEndsTheRun(Host host, String modelName, String command) throws IOException {
    Turnfmt.run(scratch, 0, "baton", "cancel");
    scratch.write(
        ".pi/baton/workflows/w.yaml",
        "iteration_cap: 1\n"
            + "max_tokens: 2\n"
            + "steps:\n"
            + "  a: {agent: worker, prompt: p, next: b}\n"
            + "  b: {agent: worker, prompt: p, next: _complete}");
    Turnfmt.run(scratch, 0, "baton", "start", "w", "Work.");
    try (ScriptedModel model =
        new ScriptedModel(scratch, calls(host.shell(command)), says("Done."))) {
      assertThat(run(host, modelName, 1).stdout()).contains("max_tokens (2) is spent");
      assertThat(model.timesSent("Step: b")).containsOnly(0);
    }
  }

  @Test
  void anErrorIsHandedOnForAsLongAsItStands() throws IOException {
    scratch.use("ruff").config("'chains': {'.py': ['ruff-check']}, 'finishClean': true");
    Host host = Host.PI;
    String reject = "{\"judgment\": \"reject\", \"findings\": [\"Not yet.\"]}";
    try (ScriptedModel model =
        new ScriptedModel(
            scratch,
            calls(host.write(scratch, "a.py", "a = nope\n")),
            says("Defined it."),
            says(reject),
            says("Changed nothing."),
            says(reject),
            calls(host.write(scratch, "a.py", "a = 1\n")),
            says("Mended it."),
            says(ACCEPT))) {
      run(host, "mock/m", 0);

      assertThat(model.timesSent("1 new error still stands:"))
          .containsExactly(0, 0, 1, 1, 1, 1, 1, 0);
    }
  }

  private Ran run(Host host, String modelName, int exitCode) {
    String runner = host.command(scratch).get(0);
    return Turnfmt.run(scratch, exitCode, "baton", "run", "--runner", runner, "--model", modelName);
  }

  private Call read(Host host, String file) {
    return switch (host) {
      case PI -> new Call("read", Map.of("path", file));
      case CLAUDE -> new Call("Read", Map.of("file_path", scratch.path(file).toString()));
      default -> host.shell("cat " + file);
    };
  }
}
