package dev.turnfmt.cli.release;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.engine.ToolUse;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Carries on the session of {@link RecordSession}, one section a test. */
@ParameterizedClass(name = "suspended again first: {0}")
@ValueSource(booleans = {false, true})
class ReleasedSessionIT {
  @RegisterExtension final Scratch scratch = Recording.scratch();
  @Parameter boolean suspendedAgain;
  private final Engine engine = Engine.builder().build();
  private Session session;

  @BeforeEach
  void resume() throws IOException {
    Recording.restore("session", scratch);
    scratch.sh("git add turnfmt.json parked.txt && git commit -qm start");
    session = open(Files.readAllBytes(scratch.top.resolve("session.bin")));
    if (suspendedAgain) {
      session = open(session.suspend());
    }
  }

  @AfterEach
  void closeEngine() {
    engine.close();
  }

  private Session open(byte[] state) {
    return engine.session(scratch.root, scratch.env).trusted(true).resume(state).open();
  }

  private Report turn(String path, String text) {
    ToolUse use = ToolUse.of(path, "write", Map.of("path", path));
    session.toolCall(use);
    scratch.write(path, text);
    session.toolResult(use, "", false);
    return session.flush();
  }

  private void shellEnded(String id, String command) {
    session.toolResult(ToolUse.of(id, "bash", Map.of("command", command)), "", false);
  }

  @Test
  void theQueuedFilesAndNoOthersAreFlushed() {
    scratch.write("größe.txt", MESSY);
    Report report = session.flush();
    assertThat(report.changed())
        .containsExactly("größe.txt", "legacy.txt", "new.txt", "unseen.txt");
    assertThat(report.unchanged()).isEmpty();
    assertThat(report.skipped()).isEmpty();
  }

  @Test
  void aHeldBackFileWaitsForTheSettle() {
    session.flush();
    assertThat(session.settle().changed()).containsExactly("held.py");
    assertThat(scratch.read("held.py")).isEqualTo("kept\n");
  }

  @Test
  void aParkedFileWaitsUntilGitBringsItsEditBack() {
    session.settle();
    assertThat(scratch.calls("tidy")).noneMatch(files -> files.contains("parked.txt"));
    scratch.write("parked.txt", "committed\n" + MESSY);
    shellEnded("pop", "git stash pop");
    assertThat(session.flush().changed()).containsExactly("parked.txt");
  }

  @Test
  void aFileThatWasEditedUnseenIsNotTakenForItsOwnEarlierContent() {
    turn("unseen.txt", MESSY + MESSY);
    assertThat(scratch.read("unseen.txt")).isEqualTo(TIDY + TIDY);
  }

  @Test
  void earlierContentProtectsTheOldLines() {
    session.flush();
    assertThat(scratch.read("legacy.txt")).isEqualTo("old  line é\n" + TIDY);
  }

  @Test
  void aNewFileStaysNewOnceItIsStaged() {
    scratch.sh("git add new.txt");
    session.flush();
    assertThat(scratch.read("new.txt")).isEqualTo(TIDY);
  }

  @Test
  void aRunningCommandIsBlamedOnlyForWhatChangedSinceItsSnapshot() {
    assumeTrue(
        Instant.now().isAfter(Instant.parse("2026-12-25T21:30:00Z")),
        "the clock is behind the recording");
    scratch.write("rewritten.txt", MESSY + MESSY);
    scratch.write("generated.txt", MESSY);
    shellEnded("running", "generate");
    assertThat(session.flush().changed())
        .containsExactly("generated.txt", "legacy.txt", "new.txt", "rewritten.txt", "unseen.txt");
    assertThat(scratch.read("spared.txt")).isEqualTo(MESSY);
  }

  @Test
  void aToldFindingIsKnownByTheTextOfItsLine() {
    assertThat(turn("linted.txt", "bad two\nbad one\nbad three\n").diagnostics())
        .map(Report.Finding::line)
        .containsExactly(1, 3);
  }

  @Test
  void aPendingNoticeIsToldOnce() {
    assertThat(session.flush().notices())
        .containsExactly(
            "[config error] "
                + scratch.path("turnfmt.json")
                + ":1: exlude: unknown key; did you mean \"exclude\"?");
    assertThat(session.flush().notices()).isEmpty();
  }

  @Test
  void aToldNoticeIsNotRepeated() {
    session.flush();
    Report report = turn("notes.md", "more text\n");
    assertThat(report.skipped()).map(Report.Skipped::reason).containsExactly("unavailable");
    assertThat(report.notices()).isEmpty();
  }
}
