package dev.turnfmt.cli.history;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.cli.ServeClient;
import dev.turnfmt.cli.Turnfmt;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PauseIT {
  @RegisterExtension final Scratch scratch = new Scratch();
  private final InProcess cli = new InProcess(scratch);

  @Test
  void aPauseReachesARunningSessionButNotAPerson() throws IOException {
    scratch.config("'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy']}");
    try (ServeClient server = new ServeClient(scratch)) {
      String session = server.open();
      cli.run(0, "pause");
      server.write(session, "a.ts", MESSY);
      assertThat(server.flush(session).at("/skipped/0/reason").asString()).isEqualTo("paused");
      scratch.write("person.ts", MESSY);
      cli.run(0, "format", "person.ts");
      cli.run(0, "resume");
      server.write(session, "b.ts", MESSY);
      server.flush(session);
    }
    assertThat(List.of("a.ts", "person.ts", "b.ts"))
        .map(scratch::read)
        .containsExactly(MESSY, TIDY, TIDY);
  }

  @Test
  void eachSaysWhetherItChangedAnything() {
    assertThat(cli.run(0, "resume").stdout()).contains("was not paused");
    assertThat(cli.run(0, "pause").stdout()).contains("is paused in " + scratch.root);
    assertThat(cli.run(0, "pause").stdout()).contains("was already paused");
    assertThat(cli.run(0, "log").stderr()).contains("turnfmt resume");
    assertThat(cli.run(2, "doctor").stdout()).contains("turnfmt resume");
    assertThat(cli.run(0, "resume").stdout()).contains("is on again");
  }

  @Test
  void aPauseCoversNestedConfigsButNoLinkedWorkTree() {
    scratch.write("nested/turnfmt.json", "{}");
    scratch.commit();
    scratch.sh("git worktree add -q ../linked");
    cli.run(0, "pause");
    String pause = " && '" + Turnfmt.LAUNCHER + "' pause";
    assertThat(scratch.sh("cd nested" + pause)).contains("was already paused");
    assertThat(scratch.sh("cd ../linked" + pause)).contains("is paused");
  }
}
