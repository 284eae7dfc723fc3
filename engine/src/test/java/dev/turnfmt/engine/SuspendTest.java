package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnfmt.engine.base.StateWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SuspendTest extends EngineCase {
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
  void versionOneIsRead() {
    Path file = project.write("a.ts", MESSY);
    // After the queue: held back, parked, edited unseen, earlier content, shells, findings, told
    // notices.
    StateWriter state = new StateWriter().number(1).number(1).text(file);
    IntStream.range(0, 7).forEach(section -> state.number(0));
    Report report =
        session().trusted(true).resume(state.number(1).text("a notice").toBytes()).open().flush();
    assertThat(report.changed()).containsExactly("a.ts");
    assertThat(report.notices()).containsExactly("a notice");
  }

  @Test
  void aStateThatWasCutShortIsRefused() {
    byte[] state = open().suspend();
    assertThatThrownBy(() -> session().resume(Arrays.copyOf(state, state.length - 1)).open())
        .hasMessageContaining("damaged");
  }
}
