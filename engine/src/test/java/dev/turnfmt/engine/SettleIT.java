package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettleIT extends EngineCase {
  @BeforeEach
  void configure() {
    project.script("prune", "sed -i /unused/d \"$@\"");
    config("'.ts': ['prune', 'tidy']", "'prune': {'command': ['prune'], 'removesCode': true}");
  }

  @Test
  void aRemovingStepWaitsAndThenMayEmptyTheFile() {
    Session session = open();
    turn(session, "a.ts", "unused\n" + MESSY, "b.ts", "unused\n");
    assertThat(project.read("a.ts")).isEqualTo("unused\n" + TIDY);
    assertThat(session.flush().status()).isEmpty();
    Report settled = session.settle();
    assertThat(settled.changed()).containsExactly("a.ts", "b.ts");
    assertThat(settled.failures()).isEmpty();
    assertThat(session.settle().status()).isEmpty();
  }

  @Test
  void aHeldBackStepBelongsToTheLastEditorEvenBeforeItsFlush() {
    Session first = open();
    Session second = open();
    turn(first, "a.ts", TIDY, "own.ts", "unused\n" + TIDY);
    write(second, "a.ts", "unused so far\n" + TIDY);

    assertThat(first.settle().changed()).containsExactly("own.ts");
    assertThat(project.read("a.ts")).startsWith("unused so far");
    assertThat(second.settle().changed()).containsExactly("a.ts");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aCommandDoesNotTakeOverWhatAnotherSessionDidBesideIt(boolean editedBefore) {
    config(
        "'.ts': ['prune', 'tidy']",
        "'prune': {'command': ['prune'], 'removesCode': true}",
        "'shellMutationDetection': {'enabled': true}");
    Session editor = open();
    Session builder = open();
    ToolUse make = ToolUse.of("1", "bash", Map.of("command", "make"));
    write(editor, editedBefore ? "a.ts" : "other.ts", "unused so far\n" + MESSY);
    builder.toolCall(make);
    if (!editedBefore) {
      write(editor, "a.ts", "unused so far\n" + MESSY);
    }
    editor.flush();
    project.write("made.ts", MESSY);
    builder.toolResult(make, "", false);

    assertThat(builder.settle().changed()).containsExactly("made.ts");
    assertThat(project.read("a.ts")).startsWith("unused so far");
  }

  @Test
  void aSettleThatWaitedLeavesAloneWhatAnotherEditedMeanwhile() throws Exception {
    project.script("slow", "touch ../began; until [ -e ../go ]; do sleep 0.02; done");
    config(
        "'.ts': ['prune'], '.md': ['slow']",
        "'prune': {'command': ['prune'], 'removesCode': true}, 'slow': {'command': ['slow']}");
    Session settler = open();
    turn(settler, "a.ts", TIDY);
    CompletableFuture<Report> holder = CompletableFuture.supplyAsync(() -> turn("b.md", TIDY));
    Scratch.await(() -> Files.exists(project.path("../began")));
    settler.touch(List.of(project.path("b.md")));
    Thread settling = new Thread(settler::settle);
    settling.start();
    Scratch.await(() -> settling.getState() == Thread.State.TIMED_WAITING);

    write(open(), "a.ts", "unused so far\n");
    project.write("../go", "");
    holder.join();
    settling.join();

    assertThat(project.read("a.ts")).isEqualTo("unused so far\n");
  }

  @Test
  void aFileThatNoOtherSessionEditedIsSettledWhateverBecameOfIt() {
    Session session = open();
    turn(session, "a.ts", TIDY);
    project.write("a.ts", "unused\n" + TIDY);
    Session resumed = session().trusted(true).resume(session.suspend()).open();
    assertThat(resumed.settle().changed()).containsExactly("a.ts");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "git add .",
        "npm test&&git commit -m 'x'",
        "(cd x; FOO=1 /usr/bin/git -C .. -c a=b commit)",
        "ls | xargs -n 1 git add",
        "if true; then git add -A; fi",
        "bash -lc \"git add .\"",
        "echo $(git commit -m x)",
        "cat <<EOF\nit's\nEOF\ngit add .",
        "find . -exec git add {} +",
        "git \\\n commit",
        "timeout 5 git commit"
      })
  void stagingSettlesFirst(String command) {
    assertThat(announce(command)).isPresent();
    assertThat(project.read("a.ts")).isEqualTo(TIDY);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "git status",
        "echo git add .",
        "git log --grep commit",
        "echo 'x; git commit'",
        "# git add\nls",
        "cat <<-'E'\ngit add .\n\tE",
        "git remote add x y"
      })
  void otherCommandsDoNot(String command) {
    assertThat(announce(command)).isEmpty();
  }

  private Optional<Report> announce(String command) {
    Session session = open();
    write(session, "a.ts", "unused\n" + MESSY);
    return session.toolCall(ToolUse.of("1", "bash", Map.of("command", command)));
  }
}
