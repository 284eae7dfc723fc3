package dev.turnfmt.engine.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.base.Digests;
import dev.turnfmt.engine.report.Notice;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.platform.UserDirs;
import dev.turnfmt.testing.Scratch;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecoveryTest {
  @RegisterExtension final Scratch project = new Scratch();
  private final Store store = new Store(UserDirs.of(project.env), project.root);

  private List<String> recover() {
    Notices notices = new Notices();
    store.recover(notices);
    return notices.take().stream().map(Notice::text).toList();
  }

  /** Writes a backup as a killed flush leaves it, with its last entry cut short. */
  private void backup(int kind, String before, String after) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeBytes("turnfmt-backup 1\n");
    out.write(kind);
    for (String field : List.of(project.path("a.ts").toString(), before, after)) {
      out.writeInt(field.length());
      out.writeBytes(field);
    }
    out.write(new byte[] {0, 0, 0});
    project.write(
        "../home/.local/state/turnfmt/backups/"
            + Digests.hex(project.root.toString())
            + "-x.backup",
        bytes.toByteArray());
  }

  @ParameterizedTest
  @CsvSource({
    "0, old text, new, old text, old text, 0",
    "0, old text, new, new, new, 0",
    "0, old text, new, new text, old text, 1",
    "0, old, new text, old te, old, 1",
    "0, old text, new, an edit, an edit, 1",
    "1, old text, '', '', old text, 1",
    "1, old text, '', an edit, an edit, 1"
  })
  void aKilledWriteIsMendedOrNamed(
      int kind, String before, String after, String found, String expected, int notices)
      throws IOException {
    backup(kind, before, after);
    project.write("a.ts", found);
    assertThat(recover()).hasSize(notices);
    assertThat(project.read("a.ts")).isEqualTo(expected);
    assertThat(recover()).isEmpty();
  }

  @Test
  void theNoticeNamesACopyOfTheEarlierContent() throws IOException {
    backup(1, "old text", "");
    project.write("a.ts", "ol");
    assertThat(Path.of(recover().get(0).replaceFirst(".* is in ", ""))).hasContent("old text");
  }

  @Test
  void aScratchCopyIsRemoved() throws IOException {
    backup(2, "turnfmt_x_a.ts", "");
    Path copy = project.write("turnfmt_x_a.ts", "text");
    assertThat(recover()).isEmpty();
    assertThat(copy).doesNotExist();
  }

  @Test
  void aRunningFlushIsLeftAlone() throws IOException {
    backup(1, "old text", "");
    FileLocks.Held held = store.locks().tryLock(List.of(project.write("a.ts", ""))).orElseThrow();
    assertThat(recover()).isEmpty();
    held.close();
    assertThat(recover()).hasSize(1);
  }
}
