package dev.turnfmt.cli.release;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Goes on with Claude Code's hooks, in the middle of a turn that the release began. */
class ReleasedConversationIT {
  @RegisterExtension final Scratch scratch = Recording.scratch();

  @BeforeEach
  void restore() throws IOException {
    Recording.restore("conversation", scratch);
  }

  /** Returns what the model is told. */
  private String hook(String event, Map<String, ?> members) {
    Map<String, Object> payload =
        new HashMap<>(
            Map.of("session_id", "s", "cwd", scratch.root.toString(), "hook_event_name", event));
    payload.putAll(members);
    JsonMapper json = JsonMapper.shared();
    JsonNode answer =
        json.readTree(
            new InProcess(scratch)
                .stdin(json.writeValueAsString(payload))
                .run(0, "hook", "claude")
                .stdout());
    assertThat(answer.path("systemMessage").asString("")).isEmpty();
    return answer.at("/hookSpecificOutput/additionalContext").asString("");
  }

  private static Map<String, ?> call(String tool, String id, Map<String, String> input) {
    return Map.of("tool_name", tool, "tool_use_id", id, "tool_input", input);
  }

  @Test
  void theUntoldMessageComesFirstAndOnlyOnce() {
    assertThat(hook("PostToolBatch", Map.of()))
        .isEqualTo(
            "[autoformat] Formatted 1 file(s): finished.txt\n\n"
                + "[autoformat] Formatted 1 file(s): legacy.txt");
    assertThat(hook("PostToolBatch", Map.of())).isEmpty();
  }

  @Test
  void theEnginesStateHoldsTheQueueAndTheEarlierContent() {
    hook("PostToolBatch", Map.of());
    assertThat(scratch.read("legacy.txt")).isEqualTo("old  line\n" + TIDY);
  }

  @Test
  void pathsStayRelativeToTheFirstDirectory() {
    assertThat(hook("PostToolBatch", Map.of("cwd", scratch.path("sub").toString())))
        .endsWith("file(s): legacy.txt");
  }

  @Test
  void aFinishedCallIsNotCountedAgain() {
    scratch.write("finished.txt", MESSY);
    scratch.write("other.txt", MESSY);
    List<?> calls =
        List.of(
            call("Edit", "finished.txt", Map.of("file_path", "finished.txt")),
            call("Edit", "other.txt", Map.of("file_path", "other.txt")));
    assertThat(hook("PostToolBatch", Map.of("tool_calls", calls)))
        .endsWith("2 file(s): legacy.txt, other.txt");
  }

  @Test
  void theNextCommandEndsTheRunningOne() {
    scratch.write("sub/rewritten.txt", MESSY + MESSY);
    hook("PreToolUse", call("Bash", "next", Map.of("command", "git commit")));
    assertThat(scratch.read("sub/rewritten.txt")).isEqualTo(TIDY + TIDY);
    assertThat(scratch.read("sub/spared.txt")).isEqualTo(MESSY);
  }

  @Test
  void aSubAgentKeepsItsOwnQueue() {
    hook("Stop", Map.of());
    assertThat(scratch.read("helper.txt")).isEqualTo(MESSY);
    hook("SubagentStop", Map.of("agent_id", "helper"));
    assertThat(scratch.read("helper.txt")).isEqualTo(TIDY);
  }

  @Test
  void theSessionsEndFindsEveryAgent() {
    hook("SessionEnd", Map.of());
    assertThat(scratch.read("helper.txt")).isEqualTo(TIDY);
    assertThat(scratch.read("legacy.txt")).isEqualTo("old  line\n" + TIDY);
  }
}
