package dev.turnfmt.cli.pi;

import static dev.turnfmt.testing.Host.PI;
import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static dev.turnfmt.testing.ScriptedModel.calls;
import static dev.turnfmt.testing.ScriptedModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import dev.turnfmt.testing.ScriptedModel;
import dev.turnfmt.testing.ScriptedModel.Call;
import dev.turnfmt.testing.ScriptedModel.Turn;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** The packaged turnfmt inside the real Pi. */
class PiIT {
  private static final Path DISTRIBUTION = RealTools.CHECKOUT.resolve("cli/target/turnfmt");
  private static final String TIDY_CONFIG =
      "'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy']}";
  private static final String PROTECTED_CONFIG = ".pi/extensions/pi-autoformat/config.json";
  private static final String TOLD = "[autoformat] Formatted 1 file(s): a.ts";
  private static final String UNUSED = "import unused\n";
  private static final Turn DONE = says("Done.");

  @RegisterExtension final Scratch scratch = new Scratch();
  private ScriptedModel model;

  @BeforeEach
  void install() {
    scratch.link(scratch.bin.resolve("turnfmt"), DISTRIBUTION.resolve("bin/turnfmt"));
    scratch.config(TIDY_CONFIG);
    scratch.sh("turnfmt install pi");
  }

  @AfterEach
  void stopModel() {
    if (model != null) {
      model.close();
    }
  }

  @Test
  void installedTwiceItRunsOnceAndACommitPassesItsPrettierHook() throws IOException {
    scratch
        .npm("prettier")
        .config(
            "'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy',"
                + " 'prettier']}, 'formatMode': 'x'");
    scratch.link(
        scratch.path(".git/hooks/pre-commit"),
        scratch.script("hook", "node_modules/.bin/prettier --check a.ts"));
    scratch.sh("turnfmt install pi --project && turnfmt trust");
    play(
        calls(write("a.ts", "const a={b:1}")),
        calls(bash("git add a.ts && git commit -qm a")),
        DONE);

    Ran ran = model.run(PI, "--mode", "json", "--approve");

    assertThat(ran.stdout().lines())
        .isNotEmpty()
        .allMatch(line -> JsonMapper.shared().readTree(line).has("type"));
    assertThat(ran.stderr().lines()).hasSize(2);
    assertThat(ran.stderr()).containsOnlyOnce("turnfmt.json:1: formatMode");
    assertThat(scratch.calls("tidy")).as("the turn, and prettier's second pass").hasSize(2);
    assertThat(scratch.sh("git show HEAD:a.ts")).isEqualTo("const a = { b: 1 };\n");
    assertThat(scratch.calls("hook")).hasSize(1);
    assertThat(model.timesSent(TOLD)).containsExactly(0, 1, 1);
  }

  @Test
  void anRpcClientGivesTrustGetsStatusAndHearsOfASettleAtTheNextPrompt() throws IOException {
    configurePruner("");
    scratch.script(
        "tidy", "case $1 in *bad.ts) echo broken >&2; exit 1;; esac\n" + Scratch.SQUEEZE);
    scratch.write("peer.ts", MESSY);
    peer(
        """
        pi.on("agent_end", () => {
          for (const payload of [7, null, { paths: [1] }, { path: "peer.ts" }]) pi.events.emit("autoformat:touched", payload);
        });
        """);
    play(
        calls(write("a.ts", UNUSED + MESSY)),
        calls(write("bad.ts", MESSY)),
        calls(bash("rm bad.ts")),
        DONE,
        DONE);

    try (PiRpc pi = new PiRpc(scratch, true)) {
      pi.prompt();

      assertThat(pi.shown("confirm", "message"))
          .singleElement()
          .asString()
          .contains(scratch.root.toString());
      assertThat(pi.shown("setStatus", "statusText"))
          .satisfiesExactly(
              first -> assertThat(first).isEqualTo("✓ autoformat: 1 file (tidy)"),
              second -> assertThat(second).startsWith("✗ autoformat: 1 batch failed"),
              settle -> assertThat(settle).startsWith("✓ autoformat: 2 files"));
      assertThat(pi.shown("notify", "notifyType")).containsExactly("warning");
      assertThat(scratch.sh("cat a.ts peer.ts")).isEqualTo(TIDY + TIDY);
      pi.prompt();
    }
    assertThat(model.timesSent("Formatted 2 file(s): a.ts, peer.ts"))
        .containsExactly(0, 0, 0, 0, 1);
  }

  @Test
  void aRefusalOfTrustStandsAndIsNotAskedAgain() throws IOException {
    play(calls(write("a.ts", MESSY)), DONE, DONE);

    try (PiRpc pi = new PiRpc(scratch, false)) {
      pi.prompt();
      pi.prompt();

      assertThat(pi.shown("confirm", "title")).hasSize(1);
    }
    assertThat(scratch.calls("tidy")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"mv, --approve, 1", "mv, --no-approve, 0", "cp, --approve, 0"})
  void piVouchesOnlyForTheConfigThatItProtects(String move, String approval, int runs)
      throws IOException {
    protectConfig(move);
    play(calls(write("a.ts", MESSY)), DONE);

    assertThat(model.run(PI, "-p", approval).stdout()).isEqualTo("Done.\n");
    assertThat(scratch.calls("tidy")).hasSize(runs);
  }

  @Test
  void piDoesNotVouchForAConfigAboveItsDirectory() throws IOException {
    protectConfig("mv");
    play(calls(write("a.ts", MESSY)), DONE);

    scratch.sh("mkdir sub && cd sub && " + String.join(" ", PI.command(scratch, "-p", "go")));

    assertThat(scratch.read("sub/a.ts")).isEqualTo(MESSY);
  }

  @Test
  void aKilledServerLosesNeitherTheQueueNorTheFilesHeldBack() throws IOException {
    killServerAfterTurn(2);
    configurePruner("");
    scratch.sh("turnfmt trust");
    play(
        calls(write("held.ts", UNUSED + MESSY), write("held.py", UNUSED + TIDY)),
        calls(write("a.ts", MESSY)),
        DONE);

    assertThat(model.run(PI, "-p")).isEqualTo(new Ran(0, "Done.\n", ""));
    assertThat(scratch.path("../killed")).exists();
    assertThat(model.timesSent(TOLD)).containsExactly(0, 0, 1);
    assertThat(scratch.read("held.ts")).isEqualTo(TIDY);
    assertThat(scratch.read("held.py")).isEqualTo(TIDY);
  }

  @Test
  void editsAreFlushedAtOnceAndRemovalsWaitForTheCommit() throws IOException {
    configurePruner(", 'flushOn': 'edit', 'shellMutationDetection': {'enabled': true}");
    scratch.script("generate", "printf 'a   =   1\\n' >made.ts");
    scratch.sh("turnfmt trust");
    play(
        calls(write("a.ts", UNUSED + MESSY)),
        calls(bash("cp a.ts seen.txt && generate")),
        calls(bash("git add -A && git commit -qm work")),
        DONE);

    assertThat(model.run(PI, "-p")).isEqualTo(new Ran(0, "Done.\n", ""));
    assertThat(JsonMapper.shared().readTree(model.requests().get(1)).path("messages"))
        .last()
        .satisfies(
            last -> {
              assertThat(last.path("role").asString()).isEqualTo("tool");
              assertThat(last.toString()).contains(TOLD);
            });
    assertThat(scratch.read("seen.txt")).isEqualTo(UNUSED + TIDY);
    assertThat(scratch.sh("git show HEAD:a.ts HEAD:made.ts")).isEqualTo(TIDY + TIDY);
    assertThat(model.requests().get(2)).contains("Formatted 1 file(s): made.ts");
    assertThat(model.timesSent(TOLD)).containsExactly(0, 1, 1, 2);
  }

  @Test
  void aNewServerIsNotVouchedForOnceTheCommandsHaveChanged() throws IOException {
    killServerAfterTurn(1);
    protectConfig("mv");
    scratch.script("other", "");
    String changed = scratch.read(PROTECTED_CONFIG).replace("tidy", "other");
    play(calls(write(PROTECTED_CONFIG, changed), write("a.ts", MESSY)), DONE);

    assertThat(model.run(PI, "-p", "--approve").stderr()).contains("turnfmt trust");
    assertThat(scratch.path("../killed")).exists();
    assertThat(scratch.calls("other")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"exit 3, 180000", "exec sleep 600, 1000"})
  void aServerThatNeverWorksCostsOnlyAWarning(String fault, String timeoutMs) throws IOException {
    Path launcher = scratch.script("faulty", fault);
    editLoader(DISTRIBUTION.resolve("bin/turnfmt"), launcher);
    scratch.env.put("TURNFMT_HOST_TIMEOUT_MS", timeoutMs);
    play(calls(write("a.ts", MESSY)), DONE);

    Ran ran = model.run(PI, "-p");

    assertThat(ran.stdout()).isEqualTo("Done.\n");
    assertThat(ran.stderr()).containsOnlyOnce("Formatting is off");
    assertThat(scratch.calls("faulty")).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void deletedOrDisabledItDoesNothing(boolean deleted) throws IOException {
    if (deleted) {
      editLoader(DISTRIBUTION, scratch.top.resolve("gone"));
    } else {
      scratch.env.put("TURNFMT_DISABLE", "1");
    }
    scratch.sh("turnfmt trust");
    play(calls(write("a.ts", MESSY)), DONE);

    assertThat(model.run(PI, "-p")).isEqualTo(new Ran(0, "Done.\n", ""));
    assertThat(scratch.read("a.ts")).isEqualTo(MESSY);
  }

  private void play(Turn... turns) throws IOException {
    model = new ScriptedModel(scratch, turns);
  }

  private void configurePruner(String moreMembers) {
    scratch.script("prune", "for f; do s=$(grep -v unused \"$f\"); echo \"$s\" >\"$f\"; done");
    scratch.config(
        """
        'formatters': {'tidy': {'command': ['tidy']}, 'prune': {'command': ['prune'], 'removesCode': true}},
        'chains': {'.ts': ['prune', 'tidy'], '.py': ['prune']}
        """
            + moreMembers);
  }

  private void protectConfig(String move) {
    scratch.sh(
        "mkdir -p .pi/extensions/pi-autoformat && " + move + " turnfmt.json " + PROTECTED_CONFIG);
  }

  private void editLoader(Path from, Path to) {
    String loader = "../home/.pi/agent/extensions/turnfmt.ts";
    scratch.write(loader, scratch.read(loader).replace(from.toString(), to.toString()));
  }

  /** Installs another extension, whose handlers run before turnfmt's. */
  private void peer(String body) {
    scratch.write(
        "../home/.pi/agent/extensions/a-peer.ts",
        "import fs from 'node:fs';\nexport default (pi) => {\n" + body + "};\n");
  }

  /** Kills the first server between a turn's tools and its flush. */
  private void killServerAfterTurn(int turn) {
    Path launcher = scratch.script("noting-pid", "echo $$ >../server.pid; exec turnfmt \"$@\"");
    editLoader(DISTRIBUTION.resolve("bin/turnfmt"), launcher);
    peer(
        """
        let turns = 0;
        pi.on("turn_end", () => {
          if (++turns !== %d) return;
          process.kill(Number(fs.readFileSync("../server.pid", "utf8")), "SIGKILL");
          fs.writeFileSync("../killed", "");
        });
        """
            .formatted(turn));
  }

  private static Call write(String path, String content) {
    return new Call("write", Map.of("path", path, "content", content));
  }

  private static Call bash(String command) {
    return new Call("bash", Map.of("command", command));
  }
}
