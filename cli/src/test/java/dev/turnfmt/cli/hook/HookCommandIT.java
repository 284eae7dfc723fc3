package dev.turnfmt.cli.hook;

import static dev.turnfmt.cli.hook.Payloads.bash;
import static dev.turnfmt.cli.hook.Payloads.context;
import static dev.turnfmt.cli.hook.Payloads.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.testing.Scratch;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/**
 * Each call is a new engine, as without the daemon, so these also show that state is carried over.
 */
class HookCommandIT {
  private static final String TOLD = "[autoformat] Formatted 1 file(s): a.ts";

  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeEach
  void configure() {
    scratch.script("prune", "sed -i /unused/d \"$@\"");
    scratch.config(
        "'formatters': {'tidy': {'command': ['tidy']}, 'prune': {'command': ['prune'],"
            + " 'removesCode': true}}, 'chains': {'.ts': ['prune', 'tidy']}, 'legacyFiles':"
            + " 'edited-lines', 'shellMutationDetection': {'enabled': true}");
    new InProcess(scratch).run(0, "trust");
    scratch.write("a.ts", Scratch.MESSY);
  }

  private JsonNode hook(String host, String event, String members) {
    return Payloads.send(scratch, host, event, members);
  }

  @Test
  void earlierContentIsKeptApartUntilTheSessionEnds() {
    String old = "old  line\n".repeat(20_000);
    scratch.write("big.ts", old);
    hook("claude", "PreToolUse", write("big.ts", "''"));
    scratch.write("big.ts", old + Scratch.MESSY);
    hook("claude", "PostToolUse", write("big.ts", "{}"));
    String sessions = "cd ../home/.local/state/turnfmt/sessions; ";

    assertThat(scratch.sh(sessions + "cat *.json").length()).isLessThan(2000);
    assertThat(scratch.sh(sessions + "find *.earlier -maxdepth 1 -type f -perm 600 -exec cat {} +"))
        .isEqualTo(old);

    hook("claude", "PostToolBatch", "");
    assertThat(scratch.read("big.ts")).isEqualTo(old + Scratch.TIDY);

    hook("claude", "SessionEnd", "");
    assertThat(scratch.sh(sessions + "find . -mindepth 1")).isEmpty();
  }

  @Test
  void claudesFailedAndDeniedCallsQueueNothing() {
    Stream.of("b.ts", "c.ts", "denied.ts").forEach(file -> scratch.write(file, Scratch.MESSY));
    JsonNode answer =
        hook(
            "claude",
            "PostToolBatch",
            "'tool_calls': [{"
                + write("denied.ts", "'File created successfully at: denied.ts'")
                + "}, {"
                + write("b.ts", "'<tool_use_error>String not found'")
                + "}, {"
                + write("c.ts", "'Permission to use Write has been denied'")
                + "}]");
    assertThat(context(answer)).isEqualTo("[autoformat] Formatted 1 file(s): denied.ts");
  }

  @Test
  void aCommitSeesTheEditsAndCommandsOfItsTurnAndTheModelHearsOnce() {
    hook("claude", "PostToolUse", write("a.ts", "{}"));
    hook("claude", "PreToolUse", bash("1", "generate"));
    scratch.write("g.ts", "unused\n" + Scratch.MESSY);
    assertThat(hook("claude", "PreToolUse", bash("2", "git commit -a"))).isEmpty();
    assertThat(scratch.read("g.ts")).isEqualTo(Scratch.TIDY);
    assertThat(
            context(
                hook("claude", "PostToolBatch", "'tool_calls': [{" + write("a.ts", "'ok'") + "}]")))
        .isEqualTo("[autoformat] Formatted 2 file(s): a.ts, g.ts");
    assertThat(scratch.calls("tidy")).hasSize(1);
  }

  @Test
  void aSettlesMessageWaitsForTheNextPromptAndASubAgentHasItsOwnQueue() {
    hook("claude", "PostToolUse", write("a.ts", "{}"));
    hook("claude", "SubagentStop", "'agent_id': 'x'");
    assertThat(scratch.read("a.ts")).isEqualTo(Scratch.MESSY);
    assertThat(hook("claude", "Stop", "")).isEmpty();
    assertThat(context(hook("claude", "UserPromptSubmit", ""))).isEqualTo(TOLD);
    hook("claude", "SessionEnd", "");
    assertThat(scratch.home.resolve(".local/state/turnfmt/sessions"))
        .isDirectoryNotContaining("glob:**.json");
  }

  @Test
  void aSubAgentsLastMessageGoesToItsParent() {
    hook("claude", "PostToolUse", write("a.ts", "{}") + ", 'agent_id': 'x'");
    assertThat(hook("claude", "SubagentStop", "'agent_id': 'x'")).isEmpty();
    assertThat(context(hook("claude", "PostToolBatch", ""))).isEqualTo(TOLD);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for f in *.json; do : >$f; done",
        "sed -i '1s/^./?/' *.json",
        "sed -i '2s/queue/?/' *.json",
        "sed -i 2d *.json",
        "sed -i '2s/\"queued\":\\[/&\"relative\"/' *.json",
        "sed -i 's/^./?/' *.earlier/*/*"
      })
  void damagedStateGetsOneNoticeAndTheTurnIsFormatted(String damage) {
    String batch = "'tool_calls': [{" + write("a.ts", "'ok'") + "}]";
    hook("claude", "PostToolBatch", batch);
    scratch.sh("cd ../home/.local/state/turnfmt/sessions; " + damage);
    scratch.write("a.ts", Scratch.MESSY);

    JsonNode answer = hook("claude", "PostToolBatch", batch);

    assertThat(context(answer)).isEqualTo(TOLD);
    assertThat(answer.path("systemMessage").asString()).containsOnlyOnce("damaged");
    assertThat(hook("claude", "PostToolBatch", batch)).isEmpty();
  }

  @Test
  void aCommandThatWroteNothingQueuesNothingHoweverOftenItsEndIsReported() {
    String idle = bash("1", "grep -q a a.ts || echo a >>a.ts");
    String batch = "'tool_calls': [{" + idle + "}, {" + bash("2", "make") + "}]";
    hook("claude", "PreToolUse", idle);
    hook("claude", "PreToolUse", bash("2", "make"));
    hook("claude", "PostToolBatch", batch);
    hook("claude", "PostToolBatch", batch);
    assertThat(scratch.read("a.ts")).isEqualTo(Scratch.MESSY);
  }

  @Test
  void aFailureIsToldOnceThoughTwoSetUpsSendItsPayload() {
    scratch.script("tidy", "exit 1");
    String batch = "'tool_calls': [{" + write("a.ts", "'ok'") + "}]";
    assertThat(context(hook("claude", "PostToolBatch", batch))).contains("Failures");
    assertThat(hook("claude", "PostToolBatch", batch)).isEmpty();
    assertThat(context(hook("claude", "PostToolBatch", batch + ", 'prompt_id': 'next'")))
        .contains("Failures");
  }

  @Test
  void aProjectWithoutAConfigHearsNothingAndStoresNothing() {
    scratch.sh("rm turnfmt.json");
    scratch.write("../home/.local/share/turnfmt/plugins/broken.jar", "not a jar");
    assertThat(hook("claude", "PostToolBatch", "'tool_calls': [{" + write("a.ts", "'ok'") + "}]"))
        .isEmpty();
    assertThat(scratch.home.resolve(".local/state")).doesNotExist();
  }

  @Test
  void codexPatchesFollowMovesAndTheirOwnDirectory() {
    scratch.write("sub/m.ts", Scratch.MESSY);
    scratch.write("sub/old.ts", Scratch.MESSY);
    String patch =
        "*** Begin Patch\\n"
            + "*** Update File: old.ts\\n"
            + "*** Move to: m.ts\\n"
            + "@@\\n"
            + "+*** Add File: ../a.ts\\n"
            + "*** End Patch";
    JsonNode answer =
        hook(
            "codex",
            "PostToolUse",
            "'cwd': '"
                + scratch.path("sub")
                + "', 'workspace_cwd': '"
                + scratch.root
                + "', 'tool_name': 'apply_patch', 'tool_input': {'command': '"
                + patch
                + "'}");
    assertThat(context(answer)).isEqualTo("[autoformat] Formatted 1 file(s): sub/m.ts");
  }

  @Test
  void aLegacyFileThatCodexMovesStaysLegacy() {
    scratch.write("old.ts", "old  line\n");
    String call =
        "'tool_name': 'apply_patch', 'tool_input': {'command': '*** Begin Patch\\n"
            + "*** Update File: old.ts\\n*** Move to: m.ts\\n@@\\n+a   =   1\\n*** End Patch'}";
    hook("codex", "PreToolUse", call);
    scratch.sh("rm old.ts");
    scratch.write("m.ts", "old  line\n" + Scratch.MESSY);
    hook("codex", "PostToolUse", call);
    assertThat(scratch.read("m.ts")).isEqualTo("old  line\n" + Scratch.TIDY);
  }

  @Test
  void geminiIsToldInTheRequestAndSuppliesEarlierContent() {
    scratch.write("a.ts", "old  line\n" + Scratch.MESSY);
    hook(
        "gemini",
        "AfterTool",
        "'tool_name': 'replace', 'tool_input': {'file_path': 'a.ts'}, 'tool_response':"
            + " {'returnDisplay': {'originalContent': 'old  line\\n"
            + "'}}");
    JsonNode answer =
        hook(
            "gemini",
            "BeforeModel",
            "'llm_request': {'messages': [{'role': 'user', 'content': 'go'}]}");
    assertThat(answer.at("/hookSpecificOutput/llm_request/messages").findValuesAsString("content"))
        .containsExactly("go", TOLD);
    assertThat(scratch.read("a.ts")).isEqualTo("old  line\n" + Scratch.TIDY);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gone", "nested", "../other"})
  void anEditIsFormattedWhereverTheAgentGoesNext(String directory) {
    scratch.sh("git init -q nested; git init -q ../other");
    hook("claude", "PostToolUse", write("a.ts", "{}"));
    assertThat(context(hook("claude", "PostToolBatch", "'cwd': '" + scratch.path(directory) + "'")))
        .isEqualTo(TOLD);
  }

  @Test
  void thePersonHearsOfASetUpProblemOnce() {
    new InProcess(scratch).run(0, "trust", "--revoke");
    String batch = "'tool_calls': [{" + write("a.ts", "'ok'") + "}]";
    assertThat(hook("claude", "PostToolBatch", batch).path("systemMessage").asString())
        .contains("turnfmt trust");
    assertThat(hook("claude", "PostToolBatch", batch)).isEmpty();
  }
}
