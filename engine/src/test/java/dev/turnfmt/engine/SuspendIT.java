package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SuspendIT extends EngineCase {
  @BeforeEach
  void configure() {
    config("'.ts': ['tidy']", "", "'legacyFiles': 'edited-lines'");
  }

  @Test
  void aResumedSessionHasTheQueueAndTheEarlierContent() {
    project.write("a.ts", "old  line\n");
    Session first = open();
    write(first, "a.ts", "old  line\n" + MESSY);
    session().trusted(true).resume(first.suspend()).open().flush();
    assertThat(project.read("a.ts")).isEqualTo("old  line\n" + TIDY);
  }

  @Test
  void withAContentFolderTheStateDoesNotGrow() {
    config(
        "'.ts': ['prune', 'tidy', 'lint']",
        "'prune': {'command': ['sed', '-i', '/unused/d'], 'removesCode': true}",
        "'legacyFiles': 'edited-lines'",
        "'linters': {'lint': {'command': ['grep', '-Hn', 'bad']}}");
    Session.Builder builder = session().trusted(true).contentFolder(project.top.resolve("content"));
    int empty = builder.open().suspend().length;
    Session first = builder.open();
    for (int index = 0; index < 50; index++) {
      write(first, index + ".ts", "unused\nbad\n");
    }
    assertThat(first.flush().diagnostics()).hasSize(50);

    byte[] state = first.suspend();

    assertThat(state.length).isLessThan(empty + 20);
    Report settled = builder.resume(state).open().settle();
    assertThat(settled.changed()).hasSize(50);
    assertThat(settled.diagnostics()).isEmpty();
  }

  @Test
  void aCancelledFlushKeepsItsQueueAndTheSessionGoesOn() {
    AtomicBoolean cancelled = new AtomicBoolean(true);
    Session session = session().trusted(true).cancelWhen(cancelled::get).open();
    Report report = turn(session, "a.ts", MESSY);
    assertThat(skipped(report)).containsExactly(Map.entry("a.ts", "cancelled"));
    assertThat(report.notices()).isEmpty();

    cancelled.set(false);
    assertThat(session.flush().changed()).containsExactly("a.ts");
  }

  @Test
  void aStateThatWasCutShortIsRefused() {
    byte[] state = open().suspend();
    assertThatThrownBy(() -> session().resume(Arrays.copyOf(state, state.length - 1)).open())
        .hasMessageContaining("damaged");
  }
}
