package dev.turnfmt.cli;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What happens around a formatter that has half written a file and does not end. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SlowFormatterIT {
  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeEach
  void writeProject() {
    scratch.script(
        "stuck", "printf half >\"$1\"; sleep 600 & echo $$ $! >../p; mv ../p ../pids; wait");
    scratch.config(
        """
        'commandTimeoutMs': 600000,
        'formatters': {'tidy': {'command': ['tidy']}, 'stuck': {'command': ['stuck']}},
        'chains': {'.ts': ['tidy'], '.py': ['stuck']}
        """);
    scratch.write("a.py", MESSY);
  }

  @ParameterizedTest
  @CsvSource({"INT, 130", "TERM, 143"})
  void aSignalEndsFormat(String signal, int exitCode) throws Exception {
    Assumptions.assumeFalse(
        signal.equals("INT")
            && scratch.run("", List.of("sh", "-c", "kill -INT $$")).exitCode() == 0,
        "the build runs in the background, where SIGINT is ignored");
    Process format = scratch.process(Turnfmt.command("format", "a.py")).start();
    awaitStuck();
    scratch.sh("kill -" + signal + " " + format.pid());
    assertThat(format.waitFor()).isEqualTo(exitCode);
    assertThat(format.getErrorStream()).isEmpty();
    assertFileWholeAndProcessesEnded();
  }

  @Test
  void aSignalEndsServe() throws IOException {
    try (ServeClient client = new ServeClient(scratch)) {
      beginStuckFlush(client, client.open());
    }
    assertFileWholeAndProcessesEnded();
  }

  @Test
  void anotherSessionGoesOnAndCloseCancels() throws IOException {
    try (ServeClient client = new ServeClient(scratch)) {
      String slow = client.open();
      int flush = beginStuckFlush(client, slow);

      String other = client.open();
      client.write(other, "b.ts", MESSY);
      client.flush(other);
      assertThat(scratch.read("b.ts")).isEqualTo(TIDY);

      assertThat(client.call("close", Map.of("session", slow)).path("changed")).isEmpty();
      assertThat(client.result(flush).path("changed")).isEmpty();
      assertFileWholeAndProcessesEnded();
    }
  }

  private int beginStuckFlush(ServeClient client, String session) throws IOException {
    client.write(session, "a.py", MESSY);
    int flush = client.send("flush", Map.of("session", session));
    awaitStuck();
    return flush;
  }

  private void awaitStuck() {
    Scratch.await(() -> Files.exists(scratch.path("../pids")));
  }

  private void assertFileWholeAndProcessesEnded() {
    assertThat(scratch.read("a.py")).isEqualTo(MESSY);
    for (String pid : scratch.read("../pids").strip().split(" ")) {
      Scratch.await(() -> !Scratch.isRunning(Long.parseLong(pid)));
    }
  }
}
