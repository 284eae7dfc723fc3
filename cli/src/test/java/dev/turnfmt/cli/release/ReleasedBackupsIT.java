package dev.turnfmt.cli.release;

import static dev.turnfmt.testing.Scratch.MESSY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Mends what the release left behind when it was killed, for each kind of entry in a backup. */
class ReleasedBackupsIT {
  @RegisterExtension final Scratch scratch = Recording.scratch();

  private List<String> recover() {
    try (Engine engine = Engine.builder().build()) {
      List<String> notices =
          engine.session(scratch.root, scratch.env).trusted(true).open().flush().notices();
      assertThat(scratch.home.resolve(".local/state/turnfmt/backups")).isEmptyDirectory();
      return notices;
    }
  }

  @Test
  void aHalfDoneWriteOfTheEngineIsUndone() throws IOException {
    Recording.restore("backup-engine-write", scratch);
    assertThat(scratch.read("a.txt")).isEqualTo("a = 1\n  1\n");
    assertThat(recover()).singleElement().asString().contains("a.txt", "has restored it");
    assertThat(List.of("a.txt", "b.txt")).map(scratch::read).containsOnly(MESSY);
  }

  @Test
  void aFileThatACommandEmptiedIsRestoredAndAnotherGetsItsCopyNamed() throws IOException {
    Recording.restore("backup-command-write", scratch);
    List<String> notices = recover();
    assertThat(List.of("a.txt", "b.txt")).map(scratch::read).containsExactly(MESSY, "part");
    assertThat(notices).hasSize(2);
    assertThat(notices.get(0)).contains("a.txt", "has restored it");
    assertThat(Path.of(notices.get(1).replaceFirst(".* is in ", ""))).hasContent("b   =   2\n");
  }

  @Test
  void aScratchCopyIsRemoved() throws IOException {
    Recording.restore("backup-scratch-copy", scratch);
    assertThat(scratch.root).isDirectoryContaining("glob:**/turnfmt_*_a.txt");
    assertThat(recover()).isEmpty();
    assertThat(scratch.root.toFile().list()).containsOnly(".git", "a.txt", "turnfmt.json");
    assertThat(scratch.read("a.txt")).isEqualTo(MESSY);
  }
}
