package dev.turnfmt.cli.baton.view;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.baton.store.Attempt;
import dev.turnfmt.baton.store.Attempt.Actor;
import dev.turnfmt.baton.store.Envelope;
import dev.turnfmt.baton.store.Outcome;
import dev.turnfmt.baton.store.StepRecord;
import dev.turnfmt.baton.store.Usage;
import dev.turnfmt.cli.baton.view.Line.Tone;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Words an attempt for a person. */
final class AttemptText {
  static final String BUSY = "▶";

  private static final String INDENT = "    ";
  private static final int MAX_FINDINGS = 10;
  private static final int MAX_LINES = 20;

  private AttemptText() {}

  /** Returns the step, who is at it, and for how long. */
  static Line title(Attempt attempt, Instant now) {
    Duration elapsed = Duration.between(attempt.startedAt(), now);
    return name(attempt.visit().step(), who(attempt.actor()))
        .then(
            Tone.PLAIN,
            String.format(Locale.ROOT, "  %d:%02d", elapsed.toMinutes(), elapsed.toSecondsPart()));
  }

  static Line name(String step, String who) {
    return Line.of(Tone.STRONG, step)
        .then(
            Tone.DIM,
            who.isEmpty() ? "" : " (" + Line.of(Tone.DIM, oneLine(who)).clip(60).text() + ")");
  }

  static String who(Actor actor) {
    String name = actor.name() + actor.runner().map(runner -> " on " + runner).orElse("");
    return name + actor.model().map(model -> ", " + model).orElse("");
  }

  static Line result(StepRecord record) {
    Outcome outcome = record.outcome();
    Tone tone =
        switch (outcome) {
          case ACCEPT, DONE -> Tone.GOOD;
          case FAILED -> Tone.BAD;
          case RUNNING -> Tone.ACCENT;
          case REJECT, NO_VERDICT, STOPPED -> Tone.WARNING;
        };
    int findings = record.attempt().actor().isAgent() ? record.envelope().findings().size() : 0;
    return Line.of(tone, (tone == Tone.GOOD ? "✓" : outcome == Outcome.RUNNING ? BUSY : "✗") + " ")
        .then(title(record.attempt(), record.finishedAt()))
        .then(
            tone, "  " + outcome.word() + (findings > 0 ? ", " + count(findings, "finding") : ""));
  }

  /** Returns the result, and as much of its findings as is useful while the run goes on. */
  static List<Line> brief(StepRecord record) {
    List<Line> lines = new ArrayList<>(List.of(withUsage(record)));
    List<String> findings = record.envelope().findings();
    boolean isAgent = record.attempt().actor().isAgent();
    findings.stream()
        .limit(MAX_FINDINGS)
        .forEach(finding -> lines.addAll(shortened(finding(finding, isAgent), isAgent)));
    if (findings.size() > MAX_FINDINGS) {
      lines.add(omitted(count(findings.size() - MAX_FINDINGS, "more finding")));
    }
    if (record.outcome() == Outcome.NO_VERDICT) {
      lines.addAll(Line.block(INDENT, Tone.DIM, record.envelope().summary()));
    }
    return lines;
  }

  /** Returns the result, and all that the attempt said. */
  static List<Line> whole(StepRecord record) {
    List<Line> lines = new ArrayList<>(List.of(withUsage(record)));
    Envelope said = record.envelope();
    boolean isAgent = record.attempt().actor().isAgent();
    if (!said.summary().isBlank()
        && said.findings().stream().noneMatch(finding -> finding.startsWith(said.summary()))) {
      lines.addAll(Line.block(INDENT, Tone.PLAIN, said.summary()));
    }
    said.findings().forEach(finding -> lines.addAll(finding(finding, isAgent)));
    if (!said.acceptanceNote().isEmpty() && !said.acceptanceNote().equals(said.summary())) {
      lines.addAll(Line.block(INDENT + "Accepted: ", Tone.PLAIN, said.acceptanceNote()));
    }
    return lines;
  }

  /** Returns the tokens, and the cost if it is known. */
  static String spent(Usage usage, Optional<Integer> limit) {
    String tokens =
        number(usage.tokens()) + limit.map(most -> " of " + number(most)).orElse("") + " tokens";
    return Stream.concat(Stream.of(tokens), cost(usage).stream()).collect(joining(", "));
  }

  static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  static String oneLine(String text) {
    return text.strip().replaceAll("\\s+", " ");
  }

  private static Optional<String> cost(Usage usage) {
    return Optional.of(usage.cost())
        .filter(cost -> cost > 0)
        .map(cost -> cost < 0.005 ? "under $0.01" : String.format(Locale.ROOT, "$%.2f", cost));
  }

  private static Line withUsage(StepRecord record) {
    Usage usage = record.usage();
    return result(record)
        .then(Tone.DIM, usage.tokens() == 0 ? "" : "  " + spent(usage, Optional.empty()));
  }

  private static List<Line> finding(String text, boolean isAgent) {
    return Line.block(INDENT + (isAgent ? "- " : ""), Tone.PLAIN, text);
  }

  /** A reviewer starts with the point, and a command ends with it. */
  private static List<Line> shortened(List<Line> lines, boolean isAgent) {
    // The finding for a long output is itself a tail, and says so in its second line.
    boolean isTail = !isAgent && lines.size() > 1 && lines.get(1).text().strip().startsWith("[…");
    int extra = lines.size() - MAX_LINES;
    if (extra <= 1) {
      return lines;
    }
    int head = isAgent ? MAX_LINES : 1;
    List<Line> kept = new ArrayList<>(lines.subList(0, head));
    kept.add(
        omitted((isTail ? "over " : "") + count(extra, isAgent ? "more line" : "earlier line")));
    kept.addAll(lines.subList(head + extra, lines.size()));
    return kept;
  }

  private static Line omitted(String what) {
    return Line.of(Tone.DIM, INDENT + "… " + what + "; see `turnfmt baton inspect`");
  }
}
