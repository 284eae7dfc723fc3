package dev.turnfmt.benchmarks.micro;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.Scratch;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class EmptyFlushIT {
  @RegisterExtension final Scratch project = new Scratch();

  @Test
  void readsNoConfigAndWritesNoState() {
    project.config("'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy']}");
    try (Engine engine = Engine.builder().build()) {
      Session session =
          engine.session(project.root, project.env).trusted(true).warmUp(false).open();
      project.write("turnfmt.json", "{ broken");
      String files = project.sh("find . ../home ../run ../tmp");

      assertThat(session.flush().notices()).isEmpty();
      assertThat(project.sh("find . ../home ../run ../tmp")).isEqualTo(files);

      session.touch(List.of(project.write("a.ts", Scratch.MESSY)));
      assertThat(session.flush().notices()).anyMatch(notice -> notice.contains("turnfmt.json"));
    }
  }
}
