package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

/** A host watches its flushes, cancels them, and names files by {@link Path}. */
class HostControlIT extends EngineCase {
  @Test
  void flushesAndSettlesGiveDiffsAndProgress() {
    config("'.txt': ['tidy']", "");
    List<String> heard = new ArrayList<>();
    Session session =
        session()
            .trusted(true)
            .onDiff((path, diff) -> heard.add(path + " " + diff.substring(diff.indexOf("\n-a"))))
            .onProgress((done, total) -> heard.add(done + "/" + total))
            .open();

    turn(session, "a.txt", MESSY, "b.txt", TIDY);
    session.flush();
    write(session, "c.txt", MESSY);
    session.settle();

    String change = " \n-" + MESSY + "+" + TIDY;
    assertThat(heard)
        .containsExactly("0/2", "a.txt" + change, "2/2", "0/1", "c.txt" + change, "1/1");
  }

  @Test
  void aListenerThatThrowsDoesNotCostTheReport() {
    config("'.txt': ['tidy']", "");
    Session session =
        session()
            .trusted(true)
            .onDiff(
                (path, diff) -> {
                  throw new NoClassDefFoundError("no screen");
                })
            .open();

    Report report = turn(session, "a.txt", MESSY, "b.txt", MESSY);

    assertThat(report.changed()).containsExactly("a.txt", "b.txt");
    assertThat(report.notices()).singleElement().asString().contains("listener", "no screen");
  }

  @Test
  void aListenerCannotFlushWithinTheFlush() {
    config("'.txt': ['tidy']", "");
    AtomicReference<Session> own = new AtomicReference<>();
    own.set(session().trusted(true).onProgress((done, total) -> own.get().flush()).open());

    Report report = turn(own.get(), "a.txt", MESSY);

    assertThat(report.changed()).containsExactly("a.txt");
    assertThat(report.notices()).singleElement().asString().contains("cannot start a flush");
  }

  @Test
  void aCancelledFlushLeavesItsFilesWholeAndTheSessionGoesOn() {
    Path pid = project.top.resolve("pid");
    project.script(
        "slow",
        "[ -e '%1$s' ] && exec tidy \"$@\"; echo half > \"$1\"; echo $$ > '%1$s~'; mv '%1$s~' '%1$s'; exec sleep 600"
            .formatted(pid));
    config("'.txt': ['slow']", "'slow': {'command': ['slow'], 'timeoutMs': 600000}");
    Session session = open();
    CompletableFuture<Report> flush =
        CompletableFuture.supplyAsync(() -> turn(session, "a.txt", MESSY));
    Scratch.await(() -> Files.exists(pid));

    session.cancelFlush();

    assertThat(skipped(flush.join())).containsEntry("a.txt", "cancelled");
    assertThat(Scratch.isRunning(Long.parseLong(project.read("../pid").strip()))).isFalse();
    assertThat(project.read("a.txt")).isEqualTo(MESSY);
    assertThat(session.flush().changed()).containsExactly("a.txt");
  }

  @Test
  void cancellingBetweenFlushesDoesNothing() {
    config("'.txt': ['tidy']", "");
    Session session = open();

    session.cancelFlush();

    assertThat(turn(session, "a.txt", MESSY).changed()).containsExactly("a.txt");
  }

  @Test
  void aPathIsTakenAsItIs() {
    config(
        "'.txt': ['tidy']",
        "",
        "'customMutationTools': [{'toolName': 'patch', 'pathField': 'files'}]");
    List.of("@a.txt", "a.txt", "b.txt", "sub/c.txt").forEach(name -> project.write(name, MESSY));
    Session session = open();

    session.toolResult(ToolUse.write("1", Path.of("@a.txt")), "", false);
    session.toolResult(
        ToolUse.of("2", "patch", Map.of("files", List.of(project.path("b.txt")))), "", false);
    session.toolResult(
        ToolUse.edit("3", Path.of("c.txt")).withDirectory(Path.of("sub")), "", false);

    assertThat(session.toolCall(ToolUse.bash("4", "git add .")).orElseThrow().changed())
        .containsExactly("@a.txt", "b.txt", "sub/c.txt");
  }
}
