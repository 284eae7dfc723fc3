package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HoldIT extends EngineCase {
  /** Each line that starts with "error" or "warning" is that finding. */
  private static final String LINT =
      "grep -Hn -e ^error -e ^warning \"$@\" | sed -E 's/(:[0-9]+):/\\1:1: /'; exit 0";

  private static final String PARSE =
      "grep -Hn '[(]$' \"$@\" | sed -E 's/:[0-9]+:/&1: cannot parse /' | grep . >&2 && exit 2; exit"
          + " 0";

  private Session openWith(String... settings) {
    project.script("lint", LINT);
    project.script("parse", PARSE);
    config(
        "'.ts': ['lint', 'tidy'], '.js': ['parse']",
        "'parse': {'command': ['parse']}",
        "'linters': {'lint': {'command': ['lint']}}, 'finishClean': true, "
            + String.join(", ", settings));
    return open();
  }

  private static Optional<String> shell(Session session, String command) {
    return session
        .toolCall(ToolUse.of("1", "bash", Map.of("command", command)))
        .orElseThrow()
        .hold();
  }

  @Test
  void anErrorThatWasToldHoldsACommitOnceAndNeverAnAdd() {
    Session session = openWith();
    assertThat(turn(session, "a.ts", "error: one\nwarning: two\n").hold()).isEmpty();

    assertThat(shell(session, "git add -A")).isEmpty();
    assertThat(shell(session, "git add -A && git commit -m x").orElseThrow())
        .startsWith("[autoformat] The command was not run")
        .contains("1 new error still stands:\n  a.ts:1:1 error one\n", "meant to stay");
    assertThat(shell(session, "git commit -m x")).isEmpty();
    Report last = session.settle();
    assertThat(last.hold()).isEmpty();
    assertThat(last.message()).isEmpty();
    assertThat(last.openErrors()).contains("1 new error still stands:\n  a.ts:1:1 error one");
  }

  @Test
  void anErrorThatMovesOrChangesItsNumberIsTheSameOne() {
    Session session = openWith();
    turn(session, "a.ts", "error: 90 wide\n");
    assertThat(session.settle().hold()).isPresent();

    turn(session, "a.ts", "x\nerror: 95 wide\n");
    assertThat(session.settle().hold()).isEmpty();

    turn(session, "b.ts", "error: other\n");
    assertThat(session.settle().hold().orElseThrow())
        .containsSubsequence("2 new errors", "b.ts:1:1", "a.ts:2:1");
  }

  @Test
  void atMostThreeHoldsComeInARow() {
    Session session = openWith();
    List<Report> reports = new ArrayList<>();
    for (String name : List.of("a", "b", "c", "d", "e")) {
      turn(session, "a.ts", "error: " + name + "\n");
      reports.add(session.settle());
    }
    assertThat(reports)
        .map(it -> it.hold().isPresent())
        .containsExactly(true, true, true, false, true);
    assertThat(reports.get(3).notices()).singleElement().asString().contains("errors open");
  }

  @ParameterizedTest
  @ValueSource(strings = {"new", "all"})
  void oldErrorsNeverHold(String lintReport) {
    project.write("a.ts", "error: old\n");
    project.write("b.js", "f(\n");
    Session session = openWith("'lintReport': '" + lintReport + "'");
    turn(session, "a.ts", "x\nerror: old\n", "b.js", "x\nf(\n");
    assertThat(session.settle().openErrors()).isEmpty();
  }

  @Test
  void anErrorThatWentUnseenHoldsNothingAndItsFileIsNotWritten() {
    Session session = openWith();
    turn(session, "a.ts", "error: one\n", "b.ts", "error: two\n");
    project.write("a.ts", MESSY);
    project.sh("rm b.ts");

    assertThat(session.settle().hold()).isEmpty();
    assertThat(project.read("a.ts")).isEqualTo(MESSY);
  }

  @Test
  void aSyntaxErrorHoldsButABrokenFormatterDoesNot() {
    project.write("old.js", "x\n");
    Session session = openWith();
    turn(session, "old.js", "f(\n", "new.js", "g(\n");
    assertThat(session.settle().hold().orElseThrow())
        .contains("new.js fails in parse:", "old.js fails in parse:", "cannot parse");

    project.script("parse", "echo 'no such option' >&2; exit 2");
    assertThat(turn(session, "other.js", "x\n", "old.js", "y\n").failures()).isNotEmpty();
    assertThat(session.settle().openErrors()).isEmpty();
  }

  @Test
  void somethingUnusedIsToldOnlyIfItIsStillUnusedAtTheSettle() {
    Session session = openWith();
    assertThat(turn(session, "a.ts", "error: `a` is unused\nerror: `b` is unused\n").message())
        .isEmpty();
    assertThat(turn(session, "a.ts", "error: `b` is unused\n").message()).isEmpty();

    Report settled = session.settle();
    assertThat(settled.diagnostics()).map(Report.Finding::message).containsExactly("`b` is unused");
    assertThat(settled.hold()).isPresent();
  }

  @Test
  void closingNeverHolds() {
    Session session = openWith();
    write(session, "a.ts", "error: one\n");
    Report last = session.finish();
    assertThat(last.diagnostics()).hasSize(1);
    assertThat(last.hold()).isEmpty();
  }

  @Test
  void inAFileThatTwoAgentsEditedEachIsHeldForItsOwnError() {
    Session first = openWith();
    turn(first, "a.ts", "error: one\n");
    Session second = open();
    turn(second, "a.ts", "error: one\nerror: two\n");
    assertThat(first.settle().hold().orElseThrow()).contains("1 new error", "error one");
    assertThat(second.settle().hold().orElseThrow()).contains("1 new error", "error two");
  }

  @Test
  void anErrorHoldsAfterAMoveAndAfterAStash() {
    Session session = openWith();
    project.commit();
    turn(session, "a.ts", "error: one\n");
    run(session, "mv a.ts b.ts");
    run(session, "git stash -qu");
    assertThat(session.settle().hold()).isEmpty();
    run(session, "git stash pop -q");

    assertThat(shell(session, "git commit --dry-run")).isEmpty();
    assertThat(shell(session, "git commit").orElseThrow()).contains("b.ts:1:1");
  }

  @Test
  void resolvingAConflictMakesNoOldErrorNew() {
    project.write("a.ts", "error: old\n");
    Session session = openWith();
    project.script("lint", "grep -q '^<<<' \"$@\" && exit 0; " + LINT);
    project.commit();
    project.write("a.ts", "error: old\n<<<<<<< a\nx\n=======\ny\n>>>>>>> b\n");
    assertThat(turn(session, "a.ts", "error: old\nx\n").message()).isEmpty();
    assertThat(session.settle().hold()).isEmpty();
  }

  @Test
  void holdsOutlastASuspension() {
    Session session = openWith();
    turn(session, "a.ts", "error: one\n");
    List<Boolean> held = new ArrayList<>();
    for (int hook = 0; hook < 2; hook++) {
      session =
          session().trusted(true).contentFolder(project.home).resume(session.suspend()).open();
      held.add(session.settle().hold().isPresent());
    }
    assertThat(held).containsExactly(true, false);
  }

  @Test
  void aHoldOfManyErrorsIsCutWithACount() {
    Session session = openWith();
    turn(session, "a.ts", "error: one of many\n".repeat(500));
    assertThat(session.settle().hold().orElseThrow())
        .hasSizeLessThan(4000)
        .contains("500 new errors", " more\n");
  }
}
