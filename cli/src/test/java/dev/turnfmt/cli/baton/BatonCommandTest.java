package dev.turnfmt.cli.baton;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.json.JsonMapper;

/** What the commands print, for a run of one gate that fails. */
class BatonCommandTest {
  @RegisterExtension final Scratch scratch = new Scratch();
  private final InProcess turnfmt = new InProcess(scratch);

  @BeforeEach
  void defineGate() {
    scratch.script("suite", "rm -f old.txt; seq -f 'line %g' 100; exit 1");
    scratch.write("old.txt", "old\n");
    scratch.write(
        ".pi/baton/workflows/w.yaml",
        "iteration_cap: 1\nsteps:\n  test: {run: [suite], on_accept: _complete, on_reject: test}");
    scratch.commit();
  }

  @Test
  void aGateShowsTheEndOfItsOutputAndInspectShowsAll() {
    String id = turnfmt.run(0, "baton", "start", "w", "Pass it").stdout().split(" ")[3];
    Ran ran = turnfmt.run(1, "baton", "run");
    assertThat(ran.stderr())
        .contains(
            "iteration 0 of 1", "Pass it", "… 81 earlier lines", "    line 82\n", "    line 100\n")
        .doesNotContain("line 81\n", "\033");
    assertThat(ran.stdout()).contains("Iteration cap (1) reached", "turnfmt baton inspect");
    turnfmt.run(0, "baton", "start", "w", "Another");
    assertThat(turnfmt.run(0, "baton", "inspect").stdout()).contains("Another", "No step has run.");
    assertThat(turnfmt.run(0, "baton", "inspect", id.substring(id.length() - 8)).stdout())
        .contains("    line 1\n", "1 file changed\n    deleted: old.txt");
    assertThat(turnfmt.run(2, "baton", "inspect", "../x").stderr())
        .contains("there is no run", "history");
    assertThat(turnfmt.run(2, "baton", "inspect", "2").stderr()).contains("several runs match");
  }

  @Test
  void aProgramGetsEachEventAsALine() {
    turnfmt.run(0, "baton", "start", "w", "Pass it");
    assertThat(
            turnfmt
                .run(1, "baton", "run", "--json")
                .stdout()
                .lines()
                .map(JsonMapper.shared()::readTree))
        .map(event -> event.path("event").asString() + " " + event.path("outcome").asString(""))
        .containsExactly("started ", "finished reject", "ended ");
  }

  @Test
  void badInputStartsNothing() {
    assertThat(turnfmt.run(2, "baton", "start", "--since", "mian", "w", "b").stderr())
        .contains("--since mian names no commit");
    assertThat(turnfmt.run(2, "baton", "inspect").stderr()).contains("no runs yet");
    assertThat(turnfmt.run(2, "baton", "run", "--note", " ").stderr())
        .contains("the note is empty");
  }

  @Test
  void thePersonsAgentsFollowPisFolder() {
    scratch.env.put("PI_CODING_AGENT_DIR", "~/elsewhere");
    scratch.write("../home/elsewhere/agents/a.md", "---\nname: mine\n---\n");
    scratch.write(
        ".pi/baton/workflows/w.yaml",
        "iteration_cap: 1\nsteps:\n  a: {agent: mine, prompt: p, next: _complete}");
    assertThat(turnfmt.run(0, "baton", "start", "w", "b").stdout()).startsWith("Created");
  }
}
