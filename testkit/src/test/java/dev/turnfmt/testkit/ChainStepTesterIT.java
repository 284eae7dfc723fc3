package dev.turnfmt.testkit;

import static dev.turnfmt.testkit.Io.io;
import static dev.turnfmt.testkit.Rejections.assertRejected;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnfmt.api.ChainStep;
import dev.turnfmt.api.ToolException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class ChainStepTesterIT {
  private interface Body {
    void run(ChainStep.Batch batch) throws ToolException;
  }

  private static ChainStepTester step(Body body) {
    return ChainStepTester.of(
        new ChainStep() {
          @Override
          public String id() {
            return "sample";
          }

          @Override
          public void run(Batch batch) throws ToolException {
            body.run(batch);
          }
        });
  }

  private static List<Path> runFirst(ChainStep.Batch batch) {
    return batch.members().get(0).run(batch.files());
  }

  private static void assertBreach(Body body, String... phrases) {
    assertRejected(
        () -> step(body).withMember(new Shout()).assertKeepsContract(".txt", Shout.EXAMPLES),
        phrases);
  }

  @Test
  void handsOverMembersInOrderAndOptions() {
    ChainStepTester pick =
        step(batch -> batch.members().get(batch.options().integer("pick", 0)).run(batch.files()))
            .withMember(Shout.each((source, context) -> source.text() + "!"))
            .withMember("reader");
    pick.assertFormats("a.txt", "a", "a!");
    pick.withOption("pick", 1).assertFormats("a.txt", "a", "A");
    pick.withOption("pick", "one").assertCannotRun("a.txt", "a", "must be a whole number");
    assertRejected(() -> pick.assertFormats("a.txt", "a", "A"), "not formatted as expected");
    assertRejected(() -> pick.assertCannotRun("a.txt", "a", ""), "did not say");
  }

  @Test
  void asksForAMember() {
    assertThatThrownBy(() -> step(batch -> {}).assertFormats("a.txt", "a", "a"))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("withMember");
  }

  @Test
  void acceptsLawfulSteps() {
    step(ChainStepTesterIT::runFirst)
        .withMember("shout")
        .assertKeepsContract(".txt", Shout.EXAMPLES);
    ChainStepTester.of("fallback").withMember("shout").assertKeepsContract(".txt", Shout.EXAMPLES);
  }

  @Test
  void rejectsOneThatNeedsItsFilesToExist() {
    assertBreach(
        batch -> {
          batch.files().forEach(file -> io(() -> Files.size(file)));
          runFirst(batch);
        },
        "chain step sample does not cope with the dry run",
        "NoSuchFileException");
  }

  @Test
  void rejectsOneThatWaitsForAChange() {
    assertBreach(
        batch -> {
          boolean changed = false;
          while (!changed) {
            changed = !runFirst(batch).isEmpty();
          }
        },
        "does not cope with the dry run",
        "without an end");
  }

  @Test
  void rejectsOneThatServesOnlyTheFirstFile() {
    assertBreach(
        batch -> batch.members().get(0).run(batch.files().subList(0, 1)), "goes wrong in a batch");
  }

  @Test
  void rejectsOneThatRunsMembersOnOtherThreads() {
    assertBreach(
        batch ->
            CompletableFuture.runAsync(() -> runFirst(batch), task -> new Thread(task).start())
                .join(),
        "used its batch on another thread");
  }

  @Test
  void rejectsOneThatKeepsItsFilesInAField() {
    AtomicReference<List<Path>> files = new AtomicReference<>();
    assertBreach(
        batch -> {
          files.set(batch.files());
          runFirst(batch);
          batch.members().get(0).run(files.get());
        },
        "not safe under threads");
  }

  @Test
  void rejectsOneThatStartsAProcess() {
    assertBreach(
        batch -> {
          io(() -> new ProcessBuilder("true").start());
          runFirst(batch);
        },
        "starts a process by itself");
  }
}
