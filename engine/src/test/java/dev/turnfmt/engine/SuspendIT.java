package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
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
  void aStateThatWasCutShortIsRefused() {
    byte[] state = open().suspend();
    assertThatThrownBy(() -> session().resume(Arrays.copyOf(state, state.length - 1)).open())
        .hasMessageContaining("damaged");
  }
}
