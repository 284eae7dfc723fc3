package dev.turnfmt.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ProcessTreeIT {
  private static final int KILLED = 137;

  private final ProcessTree tree = new ProcessTree("TURNFMT_TEST", UUID.randomUUID().toString());
  private final List<ProcessHandle> started = new ArrayList<>();

  private record Family(Process shell, ProcessHandle child) {}

  @AfterEach
  void endSurvivors() {
    started.forEach(ProcessHandle::destroyForcibly);
  }

  /** Starts a script, and waits until it has printed the id of a child. */
  private Family start(ProcessTree in, String script) throws IOException {
    Process shell = in.start(new ProcessBuilder("/bin/sh", "-c", script));
    started.add(shell.toHandle());
    ProcessHandle child =
        ProcessHandle.of(Long.parseLong(shell.inputReader(UTF_8).readLine())).orElseThrow();
    started.add(child);
    return new Family(shell, child);
  }

  private static boolean runs(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  @Test
  void withoutGraceTheWholeTreeIsKilledUnasked() throws Exception {
    Family family = start(tree, "trap 'exit 7' TERM; sh -c 'sleep 600 & echo $!; wait' & read x");
    tree.end(Optional.of(family.shell().toHandle()), Duration.ZERO);
    assertThat(runs(family.child())).isFalse();
    assertThat(family.shell().waitFor()).isEqualTo(KILLED);
  }

  @Test
  void aDescendantWithoutTheMarkEndsToo() throws Exception {
    Family family = start(tree, "env -i /bin/sh -c 'echo $$; exec /bin/sleep 600' & wait");
    tree.end(Optional.of(family.shell().toHandle()), Duration.ZERO);
    assertThat(runs(family.child())).isFalse();
  }

  @Test
  void withGraceAProcessEndsInItsOwnWay() throws Exception {
    Family family = start(tree, "trap 'exit 7' TERM; sh -c 'echo $$; exec sleep 600' & wait");
    tree.end(Optional.of(family.shell().toHandle()), Duration.ofMinutes(1));
    assertThat(runs(family.child())).isFalse();
    assertThat(family.shell().waitFor()).isEqualTo(7);
  }

  @Test
  void aProcessThatWillNotEndIsKilledAfterItsGrace() throws Exception {
    Family family = start(tree, "trap '' TERM; sleep 600 & echo $!; read x");
    tree.end(Optional.of(family.shell().toHandle()), Duration.ofMillis(50));
    assertThat(runs(family.child())).isFalse();
    assertThat(family.shell().waitFor()).isEqualTo(KILLED);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void anOrphanIsFoundByItsMarkAndAnotherTreeIsSpared() throws Exception {
    Family other = start(new ProcessTree(tree.variable(), tree.value() + "2"), "echo $$; read x");
    Family family = start(tree, "{ sleep 600; :; } & echo $!; read x");
    family.shell().getOutputStream().close();
    family.shell().waitFor();
    assertThat(runs(family.child())).isTrue();
    tree.end(Optional.empty(), Duration.ZERO);
    assertThat(runs(family.child())).isFalse();
    assertThat(runs(other.child())).isTrue();
  }
}
