package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DaemonIT {
  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeEach
  void configure() {
    scratch.script(
        "note",
        "echo $PPID >>../parents; if [ -e ../die ]; then rm ../die; kill -9 $PPID; exit; fi; tr -s"
            + " ' '; echo $WHO");
    scratch.config(
        "'formatters': {'note': {'command': ['note'], 'stdin': true}}, 'chains': {'.ts':"
            + " ['note']}");
    Turnfmt.run(scratch, 0, "trust");
  }

  @AfterEach
  void stopDaemon() {
    scratch.run("", Turnfmt.command("daemon", "stop"));
  }

  private void turn(String name) {
    scratch.write(name + ".ts", Scratch.MESSY);
    String payload =
        """
        {"session_id": "%s", "cwd": "%s", "hook_event_name": "PostToolBatch",
         "tool_calls": [{"tool_name": "Write", "tool_input": {"file_path": "%s.ts"}, "tool_response": "ok"}]}
        """
            .formatted(name, scratch.root, name);
    assertThat(Turnfmt.expect(0, scratch.run(payload, Turnfmt.command("hook", "claude"))).stdout())
        .contains("Formatted 1 file(s): " + name + ".ts");
  }

  private List<Long> processesThatFormatted() {
    return scratch.read("../parents").lines().distinct().map(Long::valueOf).toList();
  }

  @Test
  void twentyRacingHooksShareOneDaemonWhichTakesEachEnvironment() throws Exception {
    ExecutorService threads = Executors.newCachedThreadPool();
    for (Future<Object> hook :
        threads.invokeAll(
            IntStream.range(0, 20)
                .mapToObj(n -> Executors.callable(() -> turn("f" + n)))
                .toList())) {
      hook.get();
    }
    threads.shutdown();
    scratch.env.put("WHO", "late");
    turn("last");
    assertThat(scratch.read("last.ts")).endsWith("late\n");
    assertThat(processesThatFormatted())
        .singleElement()
        .satisfies(
            pid ->
                assertThat(Turnfmt.run(scratch, 0, "daemon", "status").stdout())
                    .contains("pid " + pid));
    assertThat(scratch.sh("stat -c %a ../run/* ../run/*/*.sock")).isEqualTo("700\n600\n");
  }

  @Test
  void aChangeOfPluginsReplacesTheDaemonAndAnIdleOneExits() {
    turn("a");
    scratch.write("../home/.local/share/turnfmt/plugins/new.jar", "not even a jar");
    scratch.env.put("TURNFMT_DAEMON_IDLE_SECONDS", "2");
    turn("b");
    assertThat(processesThatFormatted()).hasSize(2);
    Scratch.await(() -> processesThatFormatted().stream().noneMatch(Scratch::isRunning));
  }

  @Test
  void theHookFinishesTheWorkOfADaemonThatIsKilled() {
    scratch.write("../die", "");
    turn("a");
    assertThat(processesThatFormatted()).hasSize(2);
  }

  @Test
  void aDirectoryThatOthersCanEnterIsNotUsed() {
    scratch.sh("mkdir -m 755 ../run/turnfmt-daemon");
    turn("a");
    assertThat(scratch.path("../run/turnfmt-daemon")).isEmptyDirectory();
  }
}
