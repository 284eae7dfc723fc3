package dev.turnfmt.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.cli.Turnfmt;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.testing.Host;
import dev.turnfmt.testing.Scratch;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stand-ins print what the old releases print for {@code --version}. */
class OldHostsIT {
  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeEach
  void configure() {
    scratch.config("'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy']}");
    scratch.link(scratch.bin.resolve("turnfmt"), Turnfmt.LAUNCHER);
    new InProcess(scratch).run(0, "trust");
  }

  @ParameterizedTest
  @CsvSource({
    "claude, %s (Claude Code), 2.1.117, 2.1.118, only before a commit",
    "codex, codex-cli %s, 0.123.0, 0.145.0, nothing is formatted",
    "codex, codex-cli %s, 0.145.0-alpha.3, 0.145.0, no settle",
    "gemini, %s, 0.9.0, 0.42.0, drop the tool calls",
    "opencode, %s, 1.15.4, 1.15.13, when it exits",
    "pi, %s, 0.86.1, 0.87.0, not told"
  })
  void namesTheVersionTheConsequenceAndTheFix(
      String host, String line, String old, String enough, String consequence) {
    prints(host, line.replace("%s", old));
    assertThat(install(host)).contains(old + " is too old", consequence, "to " + enough);
    assertThat(doctor(0)).contains(old + " is too old", consequence, "to " + enough);

    prints(host, line.replace("%s", enough));
    assertThat(install(host)).doesNotContain("too old");
  }

  @ParameterizedTest
  @CsvSource({"claude, 2.1.100, PostToolBatch", "gemini, 0.41.2, BeforeModel"})
  void aHarmfulHookIsLeftOutUntilTheHostIsUpgraded(String host, String old, String event) {
    String settings = "../home/." + host + "/settings.json";
    install(host);
    prints(host, old);
    assertThat(doctor(1)).contains("the " + event + " hook in", "to take the hook out");

    assertThat(install(host)).contains("leaves out the " + event + " hook");
    assertThat(scratch.read(settings)).contains("SessionEnd").doesNotContain(event);
    assertThat(doctor(0)).contains("too old").doesNotContain("lacks hooks");

    prints(host, "9.0.0");
    assertThat(doctor(1)).contains("lacks hooks");
    install(host);
    assertThat(scratch.read(settings)).contains(event);
  }

  @Test
  void nobodyIsToldToTakeAHookFromTheTeam() {
    assertThat(install("claude", "--shared")).contains("Teammates need Claude Code 2.1.101");
    prints("claude", "2.1.100 (Claude Code)");

    assertThat(doctor(1)).contains("harms your release").doesNotContain("take the hook out");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "echo 1.0.0; exit 1",
        "echo 'needs node 1.0.0'",
        "echo 0.0.0",
        "printf '\\377\\0'",
        "cat",
        "echo 1.0.0; exec sleep 600"
      })
  void aHostThatCannotTellCountsAsNew(String body) {
    scratch.script("claude", "echo $$ >\"$HOME/pid\"; " + body);

    assertThat(install("claude")).doesNotContain("too old");
    assertThat(scratch.read("../home/.claude/settings.json")).contains("PostToolBatch");
    assertThat(Scratch.isRunning(Long.parseLong(scratch.read("../home/pid").strip()))).isFalse();
  }

  @Test
  void theProjectSuppliesNeitherTheProgramNorItsFolder() {
    scratch.link(scratch.path("tools/claude"), scratch.script("planted", "echo 1.0.0"));
    scratch.env.put("PATH", "tools:" + scratch.path("tools") + ":" + scratch.env.get("PATH"));
    scratch.script("claude", "pwd -P >\"$HOME/folder\"");
    install("claude");

    assertThat(scratch.calls("planted")).isEmpty();
    assertThat(scratch.read("../home/folder")).isEqualTo("/\n");
  }

  @ParameterizedTest
  @EnumSource
  void readsTheVersionOfTheRealHost(Host host) {
    String program = host.command(scratch).get(0);
    Invocation invocation = InProcess.silent(scratch, Turnfmt.HOME);

    assertThat(
            HostRelease.of(program, "It", List.of(Floor.lacking("999.0.0", "no")), invocation)
                .shortfall(""))
        .hasValueSatisfying(text -> assertThat(text).containsPattern("^It [\\d.]+ is too old"));
  }

  private void prints(String host, String version) {
    scratch.script(host, "echo '" + version + "'");
  }

  private String install(String... arguments) {
    return scratch.sh("turnfmt install " + String.join(" ", arguments) + " 2>&1");
  }

  private String doctor(int exitCode) {
    return Turnfmt.run(scratch, exitCode, "doctor").stdout();
  }
}
