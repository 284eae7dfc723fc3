package dev.turnfmt.cli.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Goes on with the release's runs: one that failed at its review, and one that was killed after a
 * reject. Their workflow is gone from the project, so only each run's own copy is left.
 */
class ReleasedBatonIT {
  @RegisterExtension final Scratch scratch = Recording.scratch();

  @BeforeEach
  void restore() throws IOException {
    Recording.restore("baton", scratch);
    scratch.commit();
    String accept = "{\"judgment\": \"accept\", \"acceptanceNote\": \"Fine.\"}";
    Map<String, ?> message =
        Map.of("role", "assistant", "content", List.of(Map.of("type", "text", "text", accept)));
    scratch.write(
        "../reply",
        JsonMapper.shared().writeValueAsString(Map.of("type", "message_end", "message", message)));
    scratch.script("pi", "cat >>../prompts; cat ../reply");
  }

  private String turnfmt(String... args) {
    return new InProcess(scratch).run(0, args).stdout();
  }

  private JsonNode json(String command) {
    return JsonMapper.shared().readTree(turnfmt("baton", command, "--json"));
  }

  private Path folder(JsonNode run) {
    return scratch.path(".pi/baton/runs/" + run.path("id").asString());
  }

  @Test
  void bothRunsAreShown() {
    assertThat(turnfmt("baton", "status"))
        .contains("stopped", "Recorded loop", "The second task", "mend, iteration 1 of 3");
    assertThat(json("history"))
        .map(run -> run.path("failureReason").asString())
        .containsExactly("Step \"review\" failed: pi exited with 3");
  }

  @Test
  void bothRunsAreInspected() {
    assertThat(turnfmt("baton", "inspect"))
        .contains("✓ build (worker)", "reject, 2 findings", "- Test it.", "built.txt");
    assertThat(turnfmt("baton", "inspect", "05008761"))
        .contains("Built the first.", "✗ review (reviewer)  0:00  failed");
  }

  @Test
  void theKilledRunResumesAtItsStepWithItsHandoff() {
    Path folder = folder(json("status"));
    turnfmt("baton", "run");
    assertThat(scratch.read("../prompts").split("Review it")[0])
        .contains(
            "Mend it.",
            "The second task",
            "Not yet.",
            folder.resolve("outputs/002-review.md").toString(),
            "- " + scratch.path("built.txt"),
            "- Name it.\n- Test it.",
            "built.txt:1:1 error it is bad");
    assertThat(scratch.read("../prompts").split("Review it")[1])
        .contains("reviewer at review, iteration 0: Name it.", "## Diff");
    assertThat(folder.resolve("scratch")).doesNotExist();
    JsonNode run = json("status");
    assertThat(run.path("state").asString()).isEqualTo("completed");
    assertThat(run.path("iteration").asInt()).isEqualTo(1);
    assertThat(folder.resolve("steps").toFile().list())
        .containsOnly("001-build.json", "002-review.json", "003-mend.json", "004-review.json");
  }

  @Test
  void theFailedRunIsRetriedAtItsReview() {
    turnfmt("baton", "run");
    scratch.write("../prompts", "");
    turnfmt("baton", "run", "--retry");
    assertThat(scratch.read("../prompts"))
        .contains("Review it.", "The first task", "Built the first.")
        .doesNotContain("Build it.");
    assertThat(json("history"))
        .map(run -> run.path("state").asString())
        .containsExactly("completed", "completed");
  }
}
