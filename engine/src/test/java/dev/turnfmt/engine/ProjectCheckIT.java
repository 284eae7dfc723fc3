package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProjectCheckIT extends EngineCase {
  /** A line "uses NAME" is an error unless some file has the line "has NAME". */
  private static final String CHECK =
      """
      grep -rn '^uses ' --include='*.txt' . | while IFS=': ' read -r file line _ name; do
        grep -rqx "has $name" --include='*.txt' . || echo "$file($line,1): error: no $name"
      done
      """;

  private void checking(String body, String entry, String... settings) {
    project.script("check", body);
    config(
        "'.txt': ['check']",
        "",
        "'linters': {'check': {'command': ['check'], 'scope': 'project', "
            + entry
            + "}}, "
            + String.join(", ", settings));
  }

  private void library(String... settings) {
    checking(CHECK, "", settings);
    project.write("lib.txt", "has a\n");
    project.write("app.txt", "uses a\n");
    project.write("old.txt", "uses gone\n");
  }

  /** Sessions take their baselines in turn, so the start of a second shows that the first ended. */
  private Session openWithBaseline(int checks) {
    Session session = open();
    Session next = open();
    Scratch.await(() -> project.calls("check").size() > checks);
    next.close();
    Instant ended = Instant.now().plusMillis(20); // File times lag.
    Scratch.await(() -> Instant.now().isAfter(ended));
    return session;
  }

  private static List<String> found(Report report) {
    return report.diagnostics().stream().map(it -> it.path() + " " + it.message()).toList();
  }

  @Test
  void aBreakInAnUntouchedFileIsToldAtTheSettleOnceAndAgainIfItComesBack() {
    library();
    Session session = openWithBaseline(1);
    int runs = project.calls("check").size();

    assertThat(turn(session, "lib.txt", "has b\n").message()).isEmpty();
    assertThat(project.calls("check")).hasSize(runs);
    assertThat(found(session.settle())).containsExactly("app.txt no a");
    assertThat(found(session.settle())).isEmpty();
    assertThat(project.calls("check")).hasSize(runs + 1).containsOnly(List.of());

    List<Integer> told = new ArrayList<>();
    for (String text : List.of("has c\n", "has a\n", "has b\n")) {
      write(session, "lib.txt", text);
      told.add(found(session.settle()).size());
    }
    assertThat(told).containsExactly(0, 0, 1);
  }

  @Test
  void anOldFindingStaysOldInAFileThatIsEditedAndMoved() {
    library();
    Session session = openWithBaseline(1);
    run(session, "mv old.txt moved.txt");
    write(session, "moved.txt", "uses new\nuses gone\n");

    assertThat(found(session.settle())).containsExactly("moved.txt no new");
  }

  @Test
  void afterAnEarlyEditOnlyTouchedFilesAreToldAndTheFirstRunIsEnded() {
    library();
    project.script("check", "[ -e ../pid ] || { echo $$ >../pid; exec sleep 600; }\n" + CHECK);
    Session session = open();
    Scratch.await(() -> project.path("../pid").toFile().length() > 0);
    turn(session, "lib.txt", "uses c\n");

    assertThat(found(session.settle())).containsExactly("lib.txt no c");
    assertThat(Scratch.isRunning(Long.parseLong(project.read("../pid").strip()))).isFalse();
  }

  @Test
  void aNoteOutsideTheProjectCostsNoBaseline() {
    library();
    Session session = openWithBaseline(1);
    write(session, "../home/plan.md", "x\n");
    session.settle();
    write(session, "lib.txt", "has b\n");
    assertThat(found(session.settle())).containsExactly("app.txt no a");
  }

  @Test
  void closingTheEngineEndsTheFirstRunOfASuspendedSession() {
    checking("echo $$ >../pid; exec sleep 600", "");
    open().suspend();
    Scratch.await(() -> project.path("../pid").toFile().length() > 0);
    engine().close();
    assertThat(Scratch.isRunning(Long.parseLong(project.read("../pid").strip()))).isFalse();
  }

  @Test
  void anEditThatIsToldLateStillSpoilsTheFirstRun() {
    library();
    project.write("lib.txt", "uses c\n");
    Session session = openWithBaseline(1);
    session.touch(List.of(Path.of("lib.txt")));
    assertThat(found(session.settle())).containsExactly("lib.txt no c");
  }

  @Test
  void eachFolderHasItsOwnFirstRunAndOnlyTouchedOnesRunAgain() {
    checking("pwd >>" + project.top + "/folders\n" + CHECK, "'cwdMarker': 'mark'");
    for (String folder : List.of("one", "two")) {
      project.write(folder + "/mark", "");
      project.write(folder + "/app.txt", "has a\nuses gone\n");
      project.write(folder + "/more.txt", "uses a\n");
    }
    Session session = openWithBaseline(3);
    project.write("../folders", "");
    turn(session, "two/app.txt", "uses gone\n", "two/new.txt", "x\n");

    assertThat(found(session.settle())).containsExactly("two/more.txt no a");
    assertThat(project.read("../folders")).isEqualTo(project.path("two") + "\n");
  }

  @Test
  void aDeletedFileCallsForItsCheckAndTheBaselineOutlastsASuspension() {
    library("'finishClean': true");
    byte[] state = openWithBaseline(1).suspend();
    Session session = session().trusted(true).contentFolder(project.home).resume(state).open();
    run(session, "rm lib.txt");
    assertThat(session.settle().hold().orElseThrow()).contains("1 new error", "app.txt:1:1");

    session = session().trusted(true).contentFolder(project.home).resume(session.suspend()).open();
    write(session, "old.txt", "has a\nuses gone\n");
    assertThat(session.settle().openErrors()).isEmpty();
  }

  @Test
  void aFileThatAPatchDeletesCallsForItsCheck() {
    library();
    Session session = openWithBaseline(1);
    project.sh("rm lib.txt");
    session.toolResult(
        ToolUse.of("1", "edit", Map.of("patch", "*** Delete File: lib.txt")), "", false);
    assertThat(found(session.settle())).containsExactly("app.txt no a");
  }

  @Test
  void anErrorThatWasMendedUnseenDoesNotHoldTheCommit() {
    library("'finishClean': true");
    Session session = openWithBaseline(1);
    write(session, "lib.txt", "has b\n");
    Report added =
        session.toolCall(ToolUse.of("1", "bash", Map.of("command", "git add ."))).orElseThrow();
    assertThat(found(added)).hasSize(1);

    project.write("generated.txt", "has a\n");
    assertThat(session.settle().hold()).isEmpty();
  }

  @Test
  void anotherAgentsErrorsAndExcludedFilesAreLeftOut() {
    library("'exclude': ['app.txt']");
    Session session = openWithBaseline(1);
    write(session().trusted(true).warmUp(false).open(), "theirs.txt", "uses x\n");
    write(session, "lib.txt", "has b\n");
    assertThat(found(session.settle())).isEmpty();
  }

  @Test
  void aCheckThatCannotRunIsNoSuccess() {
    checking("echo 'no config' >&2; exit 2", "");
    Session session = open();
    write(session, "a.txt", "x\n");
    Report report = session.settle();
    assertThat(skipped(report)).isEqualTo(Map.of("a.txt", "unavailable"));
    assertThat(report.notices()).containsExactly("[config error] check: no config");
    assertThat(report.message()).isEmpty();
  }

  @Test
  void aCheckThatFailedIsTriedOnceMore() {
    checking("exit 2", "");
    Session session = session().trusted(true).warmUp(false).open();
    write(session, "a.txt", "x\n");
    Stream.generate(session::settle)
        .limit(4)
        .forEach(report -> assertThat(report.hold()).isEmpty());
    assertThat(project.calls("check")).hasSize(2);
  }

  @Test
  void aDeletionCallsForTheCheckOfACommitOrABranch() {
    library();
    project.commit();
    project.sh("git rm -q lib.txt");
    Session session = session().trusted(true).warmUp(false).open();
    FormatRequest none = FormatRequest.of(List.of());
    assertThat(List.of(none.staged(), none.since("HEAD")))
        .allSatisfy(it -> assertThat(found(session.format(it))).contains("app.txt no a"));
  }

  @Test
  void nothingRunsWithoutTrust() {
    library();
    Session session = session().open();
    write(session, "lib.txt", "has b\n");
    assertThat(skipped(session.finish())).isEqualTo(Map.of("lib.txt", "untrusted"));
    assertThat(project.calls("check")).isEmpty();
  }

  @Test
  void aPersonGetsEveryFinding() {
    library();
    Session session = session().trusted(true).warmUp(false).open();
    assertThat(found(session.format(FormatRequest.of(List.of(Path.of("lib.txt"))))))
        .containsExactly("old.txt no gone");
  }
}
