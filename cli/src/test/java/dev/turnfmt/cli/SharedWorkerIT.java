package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Several agents, one daemon and the real prettier. */
class SharedWorkerIT {
  @RegisterExtension final Scratch scratch = new Scratch().npm("prettier");

  @BeforeEach
  void configure() {
    scratch.config("'chains': {'.js': ['prettier']}, 'commandTimeoutMs': 100000");
    Turnfmt.run(scratch, 0, "trust");
  }

  @AfterEach
  void stopDaemon() {
    scratch.run("", Turnfmt.command("daemon", "stop"));
  }

  private Agent agent(String name, Map<String, String> variables) {
    Agent agent = new Agent(scratch, name);
    agent.env.putAll(variables);
    return agent;
  }

  private List<ProcessHandle> workers() {
    return Turnfmt.daemon(scratch).children().toList();
  }

  @Test
  void twelvePanesThatStartAtOnceShareOneWorker() {
    List<Agent.Hook> hooks =
        IntStream.range(0, 12)
            .mapToObj(
                pane -> {
                  String path = scratch.env.get("PATH") + ":/pane" + pane;
                  Map<String, String> own =
                      Map.of("TMUX_PANE", "%" + pane, "ANY_TOKEN", "t" + pane, "PATH", path);
                  return agent("s" + pane, own).startsWriting(pane + ".js");
                })
            .toList();

    assertThat(hooks).allSatisfy(hook -> assertThat(hook.told().model()).contains("Formatted 1"));
    assertThat(workers()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "!process.env.BARE",
        "!('BARE' in env)",
        "!Object.hasOwn(env, 'BARE')",
        "!{ ...process.env }.BARE",
        "execSync('echo $BARE').length === 1"
      })
  void aVariableThatTheConfigReadsGetsAWorkerOfItsOwn(String wantsSemicolons) {
    scratch.write(
        "sub/prettier.config.mjs",
        """
        import { execSync } from "node:child_process";
        import { env } from "node:process";
        export default { semi: %s };
        """
            .formatted(wantsSemicolons));
    Agent plain = agent("plain", Map.of());
    Agent bare = agent("bare", Map.of("BARE", "1"));
    plain.writes("a.js");
    bare.writes("b.js");
    assertThat(workers()).hasSize(1);

    bare.writes("sub/b.js");
    plain.writes("sub/a.js");

    assertThat(scratch.read("sub/b.js")).isEqualTo("a = 1\n");
    assertThat(scratch.read("sub/a.js")).isEqualTo("a = 1;\n");
    assertThat(workers()).hasSize(2);
  }

  @Test
  void oneAgentsBrokenNodeOptionsCostNoOther() {
    agent("broken", Map.of("NODE_OPTIONS", "--require ./absent.js")).writes("a.js");
    assertThat(agent("sound", Map.of()).writes("b.js").model()).endsWith("1 file(s): b.js");
  }

  @Test
  void aCancelledHookLeavesTheWorkerToTheOthers() {
    scratch.write(
        "prettier.config.cjs",
        """
        const fs = require("node:fs");
        fs.appendFileSync("../loads", "x");
        require("node:child_process").execSync("until [ -e ../go ]; do sleep 0.05; done");
        module.exports = {};
        """);
    Agent first = agent("first", Map.of());
    Process hook = first.startsWriting("a.js").process();
    Scratch.await(() -> Files.exists(scratch.path("../loads")));
    List<ProcessHandle> starting = workers();
    hook.destroyForcibly();
    Scratch.await(() -> scratch.sh("find ../run -name '*.payload'").isEmpty());
    scratch.write("../go", "");

    assertThat(first.prompts().model()).endsWith("1 file(s): a.js");
    assertThat(workers()).isEqualTo(starting);
  }
}
