package dev.turnfmt.cli.baton.view;

import static java.time.Instant.EPOCH;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.baton.definition.WorkflowSource;
import dev.turnfmt.baton.loop.StepRunner.Activity;
import dev.turnfmt.baton.store.Attempt;
import dev.turnfmt.baton.store.Envelope;
import dev.turnfmt.baton.store.Handoff;
import dev.turnfmt.baton.store.Outcome;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.StepRecord;
import dev.turnfmt.baton.store.Usage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ViewTest {
  private static Attempt attempt(String step, String agent) {
    return new Attempt(
        step,
        new Attempt.Visit(step, 0, EPOCH, ""),
        new Attempt.Actor(agent, true, Optional.of("pi"), Optional.of("m")),
        EPOCH);
  }

  private static StepRecord record(Attempt attempt, Outcome outcome, List<String> findings) {
    return new StepRecord(
        attempt,
        EPOCH.plusSeconds(5),
        0,
        new Envelope(outcome, "", findings, ""),
        "",
        new Usage(1000, 0, 200, 0.5));
  }

  private static Board board(String steps, String at, StepRecord... earlier) {
    WorkflowSource source =
        new WorkflowSource(
            "Loop", "w", false, "iteration_cap: 3\nmax_tokens: 9000\nsteps:\n" + steps.indent(2));
    Run run = Run.create("id", source, source.parse(), "Add\n a parser\033", Path.of("/p"), EPOCH);
    return new Board(
        source.parse(), run.advanced(at, false, Handoff.NONE).begun(EPOCH), List.of(earlier));
  }

  private static String text(List<Line> lines) {
    return lines.stream().map(line -> line.text() + "\n").collect(joining());
  }

  @Test
  void theBoardShowsEachStepAndWhatEachReviewerIsAt() {
    Board board =
        board(
            """
            build: {agent: worker, prompt: p, next: judge}
            judge: {agents: [a, b], prompt: p, on_accept: test, on_reject: build}
            test: {run: [npm, test], next: _complete}
            """,
            "judge",
            record(attempt("build", "worker"), Outcome.DONE, List.of()));
    board.update(
        attempt("judge", "a"),
        new Activity(Optional.of("read a.ts"), true, new Usage(30, 0, 4, 0)));
    board.update(attempt("judge", "b"), new Activity(Optional.of("grep x"), true, Usage.NONE));
    board.update(attempt("judge", "b"), Activity.NONE);
    assertThat(text(board.lines(EPOCH.plusSeconds(65), "▶")))
        .isEqualTo(
            """
            Loop · iteration 0 of 3 · 1,234 of 9,000 tokens, $0.50
            Add a parser\\u001b
            ✓ build (worker on pi, m)  0:05  done
            ▶ judge (a on pi, m)  1:05
                read a.ts
            ▶ judge (b on pi, m)  1:05
                thinking, after grep x
            ○ test (npm test)
            """);
  }

  @Test
  void aLongChecklistShowsTheCurrentStepAndCountsTheRest() {
    String steps =
        IntStream.range(0, 20)
            .mapToObj(
                n ->
                    "s"
                        + n
                        + ": {run: [x], next: "
                        + (n == 19 ? "_complete" : "s" + (n + 1))
                        + "}\n")
            .collect(joining());
    assertThat(text(board(steps, "s9").lines(EPOCH, "▶")))
        .hasLineCount(9)
        .contains("○ s9 ")
        .endsWith("… and 14 more\n");
  }

  @Test
  void findingsThatAreLeftOutAreCounted() {
    List<String> findings =
        IntStream.range(0, 12).mapToObj(n -> n == 0 ? "line\n".repeat(30) : "fault " + n).toList();
    StepRecord reject = record(attempt("judge", "a"), Outcome.REJECT, findings);
    assertThat(text(AttemptText.brief(reject)))
        .contains("reject, 12 findings", "… 10 more lines", "- fault 9\n", "… 2 more findings")
        .doesNotContain("fault 10");
    assertThat(text(AttemptText.whole(reject))).contains("- fault 11\n").doesNotContain("…");
  }

  @Test
  void wrappingKeepsEveryWordWholeAndInOrder() {
    Random random = new Random(14);
    for (int round = 0; round < 500; round++) {
      List<String> words =
          random.ints(1 + random.nextInt(30), 1, 25).mapToObj("w"::repeat).toList();
      int width = 20 + random.nextInt(60);
      List<Line> lines =
          Line.block("    - ", Line.Tone.PLAIN, String.join(" ", words)).get(0).wrap(width);
      assertThat(text(lines).substring("    - ".length()).strip().split("\\s+"))
          .containsExactlyElementsOf(words);
      assertThat(lines)
          .map(Line::text)
          .allMatch(line -> line.length() <= width || line.substring(6).matches("w+"));
    }
  }

  @Test
  void clippingStopsAtAWordWhereThereIsOne() {
    assertThat(Line.of(Line.Tone.PLAIN, "handle the empty input").clip(19).text())
        .isEqualTo("handle the empty …");
    assertThat(Line.of(Line.Tone.PLAIN, "😀".repeat(20)).clip(9).text()).isEqualTo("😀😀😀 …");
  }
}
