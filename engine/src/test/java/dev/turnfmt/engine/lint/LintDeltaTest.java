package dev.turnfmt.engine.lint;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.engine.report.Tally;
import dev.turnfmt.engine.text.LineDiff;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LintDeltaTest {
  @Test
  void aFindingThatOnlyMovedIsOld() {
    assertThat(newLines("bad(a)\n", "ok\nok\nbad(a)\n")).isEmpty();
  }

  @Test
  void aFindingOnALineThatWasEditedOrFormattedIsOld() {
    assertThat(newLines("bad(a)\nbad('b')\n", "bad(c)\n  bad(\"b\");\n")).isEmpty();
  }

  @Test
  void ofEqualFindingsTheOneOnAnUnfamiliarLineIsNew() {
    assertThat(newLines("bad(a)\n", "bad(b)\nbad(a)\n")).containsExactly(1);
  }

  @Test
  void onEqualLinesTheDiffDecides() {
    assertThat(newLines("one\ntwo\nbad(a)\n", "bad(a)\none\ntwo\nbad(a)\n")).containsExactly(1);
    assertThat(newLines("bad(a)\none\ntwo\n", "bad(a)\none\ntwo\nbad(a)\n")).containsExactly(4);
  }

  @Test
  void aRepeatedLineIsNewThoughThereIsNoDiff() {
    List<Sighting> told = lint("bad(a)\nbad(b)\n").stream().map(Sighting::of).toList();

    assertThat(LintDelta.added(told, lint("bad(a)\nbad(a)\nbad(b)\n"), List.of()))
        .map(finding -> finding.diagnostic().line())
        .containsExactly(2);
  }

  @Test
  void aMendedFindingExcusesNoneOfAnotherRule() {
    assertThat(newLines("bad(a)\n", "worse(a)\nworse(b)\n")).containsExactly(1, 2);
  }

  @Test
  void eachRuleHasAsManyNewFindingsAsItGained() {
    Random random = new Random(12);
    for (int round = 0; round < 300; round++) {
      String before = text(random);
      String after = text(random);
      int gained =
          Stream.of("bad", "worse")
              .mapToInt(rule -> Math.max(0, count(rule, after) - count(rule, before)))
              .sum();

      assertThat(newLines(before, after)).as("%s to %s", before, after).hasSize(gained).isSorted();
    }
  }

  private static String text(Random random) {
    List<String> lines = List.of("ok\n", "bad(a)\n", "bad(b)\n", "worse(a)\n");
    return random.ints(random.nextInt(8), 0, lines.size()).mapToObj(lines::get).collect(joining());
  }

  private static int count(String rule, String text) {
    return (int) text.lines().filter(line -> line.startsWith(rule)).count();
  }

  private static List<Integer> newLines(String before, String after) {
    List<Sighting> old = lint(before).stream().map(Sighting::of).toList();
    List<LineDiff.Hunk> diff = LineDiff.hunks(LineDiff.lines(before), LineDiff.lines(after));
    return LintDelta.added(old, lint(after), diff).stream()
        .map(finding -> finding.diagnostic().line())
        .toList();
  }

  /** Every call is a finding, and the function's name is its rule. */
  private static List<Tally.Finding> lint(String text) {
    List<String> lines = LineDiff.lines(text);
    List<Tally.Finding> findings = new ArrayList<>();
    for (int line = 1; line <= lines.size(); line++) {
      String[] call = lines.get(line - 1).strip().split("\\(");
      if (call.length > 1) {
        Diagnostic found =
            Diagnostic.of(Path.of("/a"), line, 1, Diagnostic.Severity.ERROR, "no")
                .withRule(call[0]);
        findings.add(new Tally.Finding("linter", "a", found, Sighting.lineText(lines, line)));
      }
    }
    return findings;
  }
}
