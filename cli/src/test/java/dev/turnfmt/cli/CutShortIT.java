package dev.turnfmt.cli;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.Agent.Told;
import dev.turnfmt.testing.Scratch;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Hooks that their host cancels or kills. */
class CutShortIT {
  private static final Told FORMATTED = new Told("[autoformat] Formatted 1 file(s): a.ts", "");

  @RegisterExtension final Scratch scratch = new Scratch();
  private final Agent agent = new Agent(scratch, "s");

  /** Only the first run of {@code slow} hangs. */
  @BeforeEach
  void configure() {
    scratch.script(
        "slow", "[ -e ../pid ] || { echo $$ >../new; mv ../new ../pid; exec env -i sleep 100; }");
    chain("'slow', 'tidy'");
  }

  private void chain(String steps) {
    scratch.config(
        "'formatters': {'slow': {'command': ['slow']}, 'tidy': {'command': ['tidy']}},"
            + " 'commandTimeoutMs': 200000, 'chains': {'.ts': [%s]}".formatted(steps));
    Turnfmt.run(scratch, 0, "trust");
  }

  @AfterEach
  void stopDaemon() {
    scratch.run("", Turnfmt.command("daemon", "stop"));
  }

  private Process hookInMidFlush() {
    Process hook = agent.startsWriting("a.ts").process();
    Scratch.await(() -> Files.exists(scratch.path("../pid")));
    return hook;
  }

  private boolean commandRuns() {
    return Scratch.isRunning(Long.parseLong(scratch.read("../pid").strip()));
  }

  @ParameterizedTest
  @CsvSource({"0, TERM", "0, KILL", "1, TERM"})
  void itsCommandEndsAndItsFileStaysQueued(String noDaemon, String signal) {
    agent.env.put("TURNFMT_NO_DAEMON", noDaemon);
    scratch.sh("kill -s " + signal + " " + hookInMidFlush().pid());
    Scratch.await(() -> !commandRuns());
    assertThat(scratch.read("a.ts")).isEqualTo(MESSY);

    assertThat(agent.prompts()).isEqualTo(FORMATTED);
    assertThat(agent.prompts()).isEqualTo(Told.NOTHING);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "1"})
  void aHostMayEndOnlyTheShellThatItStarted(String noDaemon) {
    agent.env.put("TURNFMT_NO_DAEMON", noDaemon);
    agent.prefix.addAll(List.of("sh", "-c", "\"$@\" || true", "sh"));
    hookInMidFlush().destroy();
    Scratch.await(() -> !commandRuns());
    assertThat(agent.prompts()).isEqualTo(FORMATTED);
  }

  @Test
  void aCommandThatOutlivesAKilledHookEndsBeforeItsFileIsTouchedAgain() {
    agent.env.put("TURNFMT_NO_DAEMON", "1");
    Process hook = hookInMidFlush();
    // The command drops its environment, so that only its recorded id finds it, as on macOS.
    Scratch.await(
        () -> scratch.sh("cat ../home/.local/state/turnfmt/backups/*").contains(pidAndSpace()));
    hook.destroyForcibly().onExit().join();
    assertThat(commandRuns()).isTrue();

    assertThat(agent.prompts()).isEqualTo(FORMATTED);
    assertThat(commandRuns()).isFalse();
  }

  private String pidAndSpace() {
    return scratch.read("../pid").strip() + " ";
  }

  @Test
  void theModelHearsOfAStepThatFinishedFirst() {
    chain("'tidy', 'slow'");
    hookInMidFlush().destroyForcibly();
    Scratch.await(() -> !commandRuns());
    assertThat(scratch.read("a.ts")).isEqualTo(TIDY);
    assertThat(agent.prompts()).isEqualTo(FORMATTED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "1"})
  void anAnswerThatCannotBePrintedIsToldLater(String noDaemon) {
    chain("'tidy'");
    agent.env.put("TURNFMT_NO_DAEMON", noDaemon);
    agent.prefix.addAll(List.of("sh", "-c", "\"$@\" >/dev/full", "sh"));
    assertThat(agent.writes("a.ts")).isEqualTo(Told.NOTHING);
    assertThat(scratch.read("a.ts")).isEqualTo(TIDY);

    agent.prefix.clear();
    assertThat(agent.prompts()).isEqualTo(FORMATTED);
    assertThat(agent.prompts()).isEqualTo(Told.NOTHING);
  }
}
