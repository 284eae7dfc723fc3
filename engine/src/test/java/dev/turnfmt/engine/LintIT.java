package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LintIT extends EngineCase {
  private void linting(String body, String entry, String... settings) {
    project.script("lint", body);
    config(
        "'.ts': ['lint', 'tidy']",
        "",
        "'linters': {'lint': {'command': ['lint'], "
            + entry
            + "}}, "
            + String.join(", ", settings));
  }

  private void lintingForBad(String... settings) {
    linting(
        "grep -Hn bad \"$@\" | sed -E 's/(:[0-9]+):.*/\\1:4: warning: it is bad/'; exit 0",
        "",
        settings);
  }

  private static List<Integer> lines(Report report) {
    return report.diagnostics().stream().map(Report.Finding::line).toList();
  }

  @Test
  void ofEqualFindingsOnlyTheNewOneIsToldAndOnlyOnce() {
    lintingForBad();
    project.write("a.ts", "bad  old\n");
    Session session = open();
    assertThat(turn(session, "a.ts", "x\nbad new\nbad  old\n").message().orElseThrow())
        .endsWith("\n\nLint:\n  a.ts:2:4 warning it is bad");
    assertThat(lines(turn(session, "a.ts", "bad new\nbad old\n"))).isEmpty();
    assertThat(lines(turn(session, "a.ts", "bad new\nbad third\nbad old\n"))).containsExactly(2);
    assertThat(lines(session.format(FormatRequest.of(List.of(Path.of("a.ts"))))))
        .containsExactly(1, 2, 3);
  }

  @Test
  void aFindingThatComesBackIsToldAgainThoughAnOldOneIsItsLike() {
    lintingForBad();
    project.write("a.ts", "bad old\n");
    Session session = open();
    assertThat(Stream.of("bad old\nbad new\n", "bad old\n", "bad old\nbad new\n"))
        .map(text -> lines(turn(session, "a.ts", text)))
        .containsExactly(List.of(2), List.of(), List.of(2));
  }

  @Test
  void aFindingIsToldAgainInAFileThatWasDeletedAndWrittenAnew() {
    lintingForBad();
    Session session = open();
    turn(session, "a.ts", "bad\n");
    project.sh("rm a.ts");
    assertThat(lines(turn(session, "a.ts", "bad\n"))).containsExactly(1);
  }

  @Test
  void anOldFindingStaysOldWhenANumberInItChanges() {
    linting("awk '{ print FILENAME \":\" NR \": \" length \" wide\" }' \"$@\"", "");
    project.write("a.ts", "old\n");
    assertThat(lines(turn("a.ts", "older\n"))).isEmpty();
    assertThat(lines(turn("a.ts", "a new one\nolder\n"))).containsExactly(1);
  }

  @Test
  void neitherOldNorToldFindingsComeBackWhenAFileMoves() {
    lintingForBad();
    project.write("a.ts", "bad old\n");
    Session session = open();
    assertThat(lines(turn(session, "a.ts", "bad old\nbad told\n"))).containsExactly(2);
    run(session, "mv a.ts b.ts");
    assertThat(lines(turn(session, "b.ts", "bad old\nbad told\nbad new\n"))).containsExactly(3);
  }

  @Test
  void theIndexStandsInForAnEditThatWasNotAnnounced() {
    lintingForBad();
    project.write("a.ts", "bad old\n");
    project.commit();
    Session session = open();
    session.touch(List.of(project.write("a.ts", "bad old\nbad new\n")));
    assertThat(lines(turn(session, "a.ts", "bad old\nbad new\n"))).containsExactly(2);
  }

  @Test
  void allFindingsCanBeAskedFor() {
    lintingForBad("'lintReport': 'all'");
    project.write("a.ts", "bad\n");
    assertThat(lines(turn("a.ts", "bad\n"))).containsExactly(1);
  }

  @Test
  void sarifIsRead() {
    project.write(
        "log.json",
        """
        {"runs": [{"results": [{"ruleId": "R1", "level": "error", "message": {"text": "no"}, "locations": [{"physicalLocation":
          {"artifactLocation": {"uri": "file://%s/a%%20b.ts"}, "region": {"startLine": 1, "startColumn": 3}}}]}]}]}
        """
            .formatted(project.root));
    linting("cat log.json; exit 1", "'format': 'sarif'");
    assertThat(turn("a b.ts", TIDY).message())
        .contains("[autoformat] Lint:\n  a b.ts:1:3 error no (R1)");
  }

  @Test
  void errorsComeFirstWhenTheMessageIsCut() {
    linting("seq 900 | sed \"s|.*|$1:&: warning number &|\"; echo $1:901:the error", "");
    assertThat(turn("a.ts", TIDY).message().orElseThrow())
        .hasSizeLessThan(8000)
        .startsWith("[autoformat] Lint:\n  a.ts:901:1 error the error\n")
        .endsWith(" more");
  }

  @Test
  void findingsThatWereCutAreToldNextTime() {
    linting("seq 400 | sed \"s|.*|$1:&: number &|\"", "");
    Session session = open();
    assertThat(turn(session, "log 12:30:00.ts", TIDY).message().orElseThrow())
        .contains("number 1\n");
    assertThat(lines(turn(session, "log 12:30:00.ts", TIDY))).contains(400).doesNotContain(1);
  }

  @Test
  void aUsersLinterMayReportFindingsWithAnyExitCode() {
    linting("echo \"$1:1: no\"; exit 16", "");
    Report report = turn("a.ts", TIDY);
    assertThat(lines(report)).containsExactly(1);
    assertThat(report.notices()).isEmpty();
  }

  @Test
  void aLinterThatCannotRunIsForThePersonAlone() {
    linting("echo '.lintrc:3: no such rule' >&2; exit 2", "");
    Report report = turn("a.ts", TIDY);
    assertThat(report.notices()).containsExactly("[config error] lint: .lintrc:3: no such rule");
    assertThat(report.message()).isEmpty();
  }
}
