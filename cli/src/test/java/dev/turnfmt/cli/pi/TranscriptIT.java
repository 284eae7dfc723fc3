package dev.turnfmt.cli.pi;

import static dev.turnfmt.testing.Host.PI;
import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.ScriptedModel.calls;
import static dev.turnfmt.testing.ScriptedModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.ScriptedModel;
import dev.turnfmt.testing.ScriptedModel.Call;
import dev.turnfmt.testing.ScriptedModel.Turn;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the real Pi records for the person to see. */
class TranscriptIT {
  private static final String TOLD = "[autoformat] Formatted 1 file(s): a.ts";
  private static final Turn DONE = says("Done.");

  @RegisterExtension final Scratch scratch = new Scratch();

  @ParameterizedTest
  @ValueSource(strings = {"turn", "edit"})
  void aFlushAndASettleAreEachShownOnceAndTheAnswerIsStillPrinted(String flushOn)
      throws IOException {
    install("'flushOn': '" + flushOn + "'");
    try (ScriptedModel model = new ScriptedModel(scratch, write("unused\n" + MESSY), DONE, DONE)) {
      assertThat(prompt("first second")).isEqualTo("Done.\n");
      assertThat(model.timesSent(TOLD)).containsExactly(0, 1, 2);
    }
    assertThat(transcript()).containsExactly("first", TOLD, "Done.", TOLD, "second", "Done.");
  }

  @Test
  void aFailureAndAHoldAreShown() throws IOException {
    install("'finishClean': true");
    scratch.script("tidy", "grep -q broken \"$1\" || exit 0; echo 'cannot parse' >&2; exit 1");
    try (ScriptedModel model = new ScriptedModel(scratch, write("broken\n"), DONE, DONE)) {
      assertThat(prompt("first")).isEqualTo("Done.\n");
      assertThat(model.requests()).hasSize(3);
    }
    List<String> shown = transcript();
    assertThat(shown.get(1)).startsWith("[autoformat] Failures:").contains("cannot parse");
    assertThat(shown.get(3)).contains("[autoformat] The work is not clean yet.");
  }

  private void install(String settings) {
    scratch.link(
        scratch.bin.resolve("turnfmt"),
        RealTools.CHECKOUT.resolve("cli/target/turnfmt/bin/turnfmt"));
    scratch.script("prune", "for f; do s=$(grep -v unused \"$f\"); echo \"$s\" >\"$f\"; done");
    scratch.config(
        """
        'formatters': {'tidy': {'command': ['tidy']}, 'prune': {'command': ['prune'], 'removesCode': true}},
        'chains': {'.ts': ['prune', 'tidy']},
        """
            + settings);
    scratch.sh("turnfmt install pi && turnfmt trust");
  }

  private String prompt(String prompts) {
    String pi = String.join(" ", PI.command(scratch, "-p", prompts));
    return scratch.sh(pi.replace("--no-session", "--session ../session.jsonl"));
  }

  private List<String> transcript() {
    return scratch
        .read("../session.jsonl")
        .lines()
        .map(JsonMapper.shared()::readTree)
        .map(TranscriptIT::shownText)
        .filter(text -> !text.isEmpty())
        .toList();
  }

  private static String shownText(JsonNode entry) {
    return switch (entry.path("type").asString()) {
      case "custom" -> entry.path("data").asString("");
      case "custom_message" ->
          entry.path("display").asBoolean() ? entry.path("content").asString() : "";
      default ->
          entry.at("/message/role").asString("").matches("user|assistant")
              ? entry.at("/message/content/0/text").asString("")
              : "";
    };
  }

  private static Turn write(String content) {
    return calls(new Call("write", Map.of("path", "a.ts", "content", content)));
  }
}
