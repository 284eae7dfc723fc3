package dev.turnfmt.cli.hook;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.testing.Scratch;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Agents that run the hooks in Claude Code's settings, and are not Claude Code. */
class OtherAgentsTest {
  private static final String STAMP = "'timestamp': '2026-01-01T00:00:00.000Z', ";
  private static final String COPILOT_CLI =
      STAMP + "'transcript_path': '/u/.copilot/session-state/s/events.jsonl', ";
  private static final String VS_CODE =
      STAMP
          + "'transcript_path': '/u/workspaceStorage/1/GitHub.copilot-chat/transcripts/s.jsonl', ";
  private static final String CURSOR =
      "'conversation_id': 's', 'cursor_version': '2026.08.11', 'transcript_path': null, ";

  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeEach
  void configure() {
    scratch.config("'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy']}");
    new InProcess(scratch).run(0, "trust");
    scratch.write("a.ts", MESSY);
  }

  @ParameterizedTest
  @ValueSource(strings = {STAMP, COPILOT_CLI, VS_CODE, CURSOR})
  void anotherAgentHearsNothingAndLeavesNothing(String marks) {
    assertThat(editAndPromptAgain(marks)).isEmpty();
    assertThat(scratch.read("a.ts")).isEqualTo(MESSY);
    assertThat(scratch.home.resolve(".local/state/turnfmt/sessions")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "'some_new_field': 1, ",
        STAMP + "'prompt_id': 'p', ",
        STAMP + "'transcript_path': '/u/.claude/projects/-project/s.jsonl', "
      })
  void claudeCodeMayGainFields(String marks) {
    assertThat(editAndPromptAgain(marks)).contains("Formatted 1 file(s): a.ts");
    assertThat(scratch.read("a.ts")).isEqualTo(TIDY);
  }

  private String editAndPromptAgain(String marks) {
    StringBuilder answers = new StringBuilder();
    for (String event : List.of("PostToolUse", "Stop", "UserPromptSubmit")) {
      String payload =
          ("{%s'session_id': 's', 'cwd': '%s', 'hook_event_name': '%s',"
                  + " 'tool_name': 'Write', 'tool_input': {'file_path': 'a.ts'}}")
              .formatted(marks, scratch.root, event);
      answers.append(
          new InProcess(scratch)
              .stdin(payload.replace('\'', '"'))
              .run(0, "hook", "claude")
              .stdout());
    }
    return answers.toString();
  }
}
