package dev.turnfmt.engine.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Diagnostic.Severity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MessageTest {
  @Test
  void thereIsNoneWithoutNews() {
    assertThat(Message.of(List.of(), false, "", List.of(), List.of())).isEmpty();
  }

  @Test
  void sectionsStandInOrder() {
    List<String> changed = "abcdefghijkl".chars().mapToObj(name -> (char) name + ".ts").toList();
    Summary.Failure failure = failure("src/bad.ts", "SyntaxError\n\nat 3:11");

    assertThat(
            text(
                changed,
                "-a\n+b\n",
                List.of(failure),
                List.of(finding(3, Severity.ERROR, "Two\nlines."))))
        .isEqualTo(
            """
            [autoformat] Formatted 12 file(s): a.ts, b.ts, c.ts, d.ts, e.ts, f.ts, g.ts, h.ts, i.ts, j.ts, … and 2 more

            -a
            +b

            Failures:
              prettier (exit 2) on src/bad.ts:
                SyntaxError

                at 3:11

            Lint:
              a.js:3:1 error Two lines. (rule)\
            """);
  }

  @Test
  void theFirstSectionThatIsPresentHasThePrefix() {
    assertThat(text(List.of(), "", List.of(), List.of(finding(1, Severity.WARNING, "Hm."))))
        .isEqualTo("[autoformat] Lint:\n  a.js:1:1 warning Hm. (rule)");
  }

  @Test
  void errorsComeFirstWhenRoomIsShortAndTheRestAreCounted() {
    List<Tally.Finding> findings = new ArrayList<>();
    IntStream.rangeClosed(1, 200)
        .forEach(line -> findings.add(finding(line, Severity.WARNING, "w".repeat(100))));
    findings.add(finding(201, Severity.ERROR, "Last."));

    Message message = Message.of(List.of(), false, "", List.of(), findings).orElseThrow();

    assertThat(message.findings().get(0)).isEqualTo(findings.get(200));
    assertThat(message.text())
        .startsWith("[autoformat] Lint:\n  a.js:201:1 error Last. (rule)\n")
        .endsWith("… and " + (201 - message.findings().size()) + " more");
  }

  @Test
  void aLongFailureKeepsItsTail() {
    String output = "noise\n".repeat(5000) + "the cause";

    assertThat(text(List.of(), "", List.of(failure("a.ts", output)), List.of()))
        .contains("... (truncated, ")
        .endsWith("    the cause");
  }

  @Test
  void aNameCannotFakeALine() {
    String name = "a\nLint:\t\033.ts";

    assertThat(text(List.of(name), "", List.of(failure(name, "")), List.of()))
        .isEqualTo(
            """
            [autoformat] Formatted 1 file(s): a\\nLint:\\t\\u001b.ts

            Failures:
              prettier (exit 2) on a\\nLint:\\t\\u001b.ts\
            """);
  }

  @Test
  void theBoundHoldsAfterEscaping() {
    String controls = "\u009b\u0085".repeat(5000);
    Tally tally = new Tally(false);
    tally.changed(controls, true);
    tally.diff(() -> ("+" + controls.substring(0, 50) + "\n").repeat(200));
    List<String> names = Collections.nCopies(20, controls);

    String text =
        text(
            names,
            tally.diffs.toString(),
            Collections.nCopies(20, failure(controls, Excerpt.of(controls, 40, 4096))),
            Collections.nCopies(20, finding(1, Severity.ERROR, controls)));

    assertThat(text).hasSizeLessThan(8000).doesNotContain("\u009b", "\u0085");
  }

  @Test
  void anyMessageIsShortAndCutBetweenCharacters() {
    Random random = new Random(12);
    Supplier<String> noise =
        () -> "😀é ".repeat(random.nextInt(400)) + "x\n".repeat(random.nextInt(400));
    for (int round = 0; round < 60; round++) {
      String text =
          text(
              Stream.generate(noise).limit(1 + random.nextInt(15)).toList(),
              noise.get().repeat(5),
              Stream.generate(() -> failure(noise.get(), noise.get()))
                  .limit(random.nextInt(30))
                  .toList(),
              Stream.generate(() -> finding(1, Severity.ERROR, noise.get()))
                  .limit(random.nextInt(30))
                  .toList());

      assertThat(text.length()).isLessThan(8000);
      assertThat(UTF_8.newEncoder().canEncode(text)).isTrue();
    }
  }

  private static String text(
      List<String> changed,
      String diff,
      List<Summary.Failure> failures,
      List<Tally.Finding> findings) {
    return Message.of(changed, false, diff, failures, findings).orElseThrow().text();
  }

  private static Summary.Failure failure(String file, String output) {
    Fault fault = new Fault("prettier", CommandResult.Ending.EXIT, 2, "", output);
    return new Summary.Failure(fault, List.of(file), output);
  }

  private static Tally.Finding finding(int line, Severity severity, String message) {
    Diagnostic found = Diagnostic.of(Path.of("/a.js"), line, 1, severity, message).withRule("rule");
    return new Tally.Finding("eslint", "a.js", found, "");
  }
}
