package dev.turnfmt.cli.hook;

import static dev.turnfmt.cli.hook.Payloads.bash;
import static dev.turnfmt.cli.hook.Payloads.context;
import static dev.turnfmt.cli.hook.Payloads.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.Flaws;
import dev.turnfmt.cli.InProcess;
import dev.turnfmt.testing.Scratch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** Holds in the orders of hooks that a real host does not give on demand. */
class HookHoldsIT {
  private static final String FORMATTED = "[autoformat] Formatted 1 file(s): a.ts";
  private static final String FINDING = Flaws.finding("first");
  private static final String SUB_AGENT = "'agent_id': 'x'";

  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeEach
  void configure() {
    Flaws.configure(scratch);
    new InProcess(scratch).run(0, "trust");
    scratch.write("a.ts", Flaws.of("first") + Scratch.MESSY);
  }

  private JsonNode hook(String event, String members) {
    return Payloads.send(scratch, "claude", event, members);
  }

  @Test
  void aRefusedCommandIsNoEditAndLeavesNothingToTellThoughEachPayloadComesTwice() {
    scratch.write("old.ts", Scratch.MESSY);
    hook("PostToolUse", write("a.ts", "{}"));
    String commit = bash("1", "touch old.ts && git commit -a");

    JsonNode refusal = hook("PreToolUse", commit).path("hookSpecificOutput");

    assertThat(refusal.path("permissionDecision").asString()).isEqualTo("deny");
    assertThat(refusal.path("permissionDecisionReason").asString())
        .startsWith(FORMATTED)
        .containsSubsequence("\n\n[autoformat] ", FINDING);
    assertThat(hook("PreToolUse", commit)).isEmpty();
    scratch.write("old.ts", Scratch.MESSY + Scratch.MESSY);
    hook("PreToolUse", bash("2", "ls"));
    String batch =
        "'tool_calls': [{" + commit + ", 'tool_response': 'PreToolUse:Bash hook error: no'}]";
    assertThat(hook("PostToolBatch", batch)).isEmpty();
    assertThat(hook("PostToolBatch", batch)).isEmpty();
    assertThat(scratch.read("old.ts")).isEqualTo(Scratch.MESSY + Scratch.MESSY);
  }

  @Test
  void aHeldSubAgentKeepsItsSessionUntilItStopsAgain() {
    hook("PostToolUse", write("a.ts", "{}") + ", " + SUB_AGENT);

    assertThat(hook("SubagentStop", SUB_AGENT).path("reason").asString()).contains(FINDING);
    assertThat(hook("SubagentStop", SUB_AGENT)).isEmpty();
    assertThat(storedSessions()).isNotEmpty();

    assertThat(hook("SubagentStop", SUB_AGENT + ", 'stop_hook_active': true")).isEmpty();
    assertThat(storedSessions()).isEmpty();
  }

  @Test
  void afterAFailedRunTheHoldWaitsForTheNextPrompt() {
    hook("PostToolBatch", "'tool_calls': [{" + write("a.ts", "'ok'") + "}]");

    assertThat(hook("StopFailure", "")).isEmpty();

    JsonNode answer = hook("UserPromptSubmit", "");
    assertThat(context(answer)).contains(FINDING);
    assertThat(answer.has("decision")).isFalse();
  }

  @Test
  void theEndOfASessionNeverHolds() {
    hook("PostToolBatch", "'tool_calls': [{" + write("a.ts", "'ok'") + "}]");

    assertThat(hook("SessionEnd", "")).isEmpty();
    assertThat(storedSessions()).isEmpty();
  }

  private String storedSessions() {
    return scratch.sh("find ../home/.local/state/turnfmt/sessions -maxdepth 1 -name '*.json'");
  }
}
