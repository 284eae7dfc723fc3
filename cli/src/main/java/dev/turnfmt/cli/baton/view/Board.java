package dev.turnfmt.cli.baton.view;

import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.definition.Workflow.Step;
import dev.turnfmt.baton.loop.StepRunner.Activity;
import dev.turnfmt.baton.store.Attempt;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.StepRecord;
import dev.turnfmt.baton.store.Usage;
import dev.turnfmt.cli.baton.view.Line.Tone;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A run at a glance while it is at one step: a heading, the brief, and the steps as a checklist.
 */
final class Board {
  /** With a line for keys, that is all that Pi shows of a widget. */
  private static final int MAX_LINES = 9;

  private static final int MAX_ROOMY_PANEL = 3;
  private static final int MAX_TEXT = 200;

  /** A running attempt. Most tools end too soon to be read, so the last one stays in sight. */
  private record Busy(Activity activity, Optional<String> lastTool) {}

  private final Workflow workflow;
  private final Run run;
  private final List<StepRecord> records;
  private final Map<Attempt, Busy> busy = new LinkedHashMap<>();

  Board(Workflow workflow, Run run, List<StepRecord> earlier) {
    this.workflow = workflow;
    this.run = run;
    this.records = new ArrayList<>(earlier);
  }

  /** Takes in what an attempt is at, and says whether that is a tool that it was not at before. */
  boolean update(Attempt attempt, Activity activity) {
    Busy before = busy.getOrDefault(attempt, new Busy(Activity.NONE, Optional.empty()));
    busy.put(attempt, new Busy(activity, activity.tool().or(before::lastTool)));
    return activity.tool().isPresent() && !activity.tool().equals(before.activity().tool());
  }

  void finish(StepRecord record) {
    busy.remove(record.attempt());
    records.add(record);
  }

  List<Line> heading() {
    Usage usage =
        Usage.sum(
            Stream.concat(
                records.stream().map(StepRecord::usage),
                busy.values().stream().map(each -> each.activity().usage())));
    return List.of(
        Line.of(Tone.ACCENT, run.workflowName())
            .then(
                Tone.DIM,
                " · "
                    + RunText.iteration(run)
                    + " · "
                    + AttemptText.spent(usage, workflow.maxTokens())),
        Line.of(Tone.PLAIN, AttemptText.oneLine(run.brief())).clip(MAX_TEXT));
  }

  /** Returns the board, with a mark for each attempt that is running. */
  List<Line> lines(Instant now, String busyMark) {
    List<Line> rows = new ArrayList<>();
    int current = 0;
    for (Step step : workflow.steps().values()) {
      current = step.name().equals(run.step()) ? rows.size() : current;
      rows.addAll(rows(step, now, busyMark));
    }
    List<Line> lines = new ArrayList<>(heading());
    int room = MAX_LINES - lines.size();
    if (rows.size() <= room) {
      lines.addAll(rows);
    } else {
      int first = Math.min(current, rows.size() - (room - 1));
      lines.addAll(rows.subList(first, first + room - 1));
      lines.add(Line.of(Tone.DIM, "… and " + (rows.size() - (room - 1)) + " more"));
    }
    return lines;
  }

  /** A step shows its latest visit: for each of its agents, the attempt that came last. */
  private List<Line> rows(Step step, Instant now, String busyMark) {
    List<StepRecord> own =
        records.stream().filter(record -> record.step().equals(step.name())).toList();
    boolean isCurrent = step.name().equals(run.step());
    Optional<Instant> visit =
        isCurrent
            ? run.stepBegunAt()
            : own.stream()
                .map(record -> record.attempt().visit().begunAt())
                .max(Instant::compareTo);
    Map<String, List<Line>> byActor = new TreeMap<>();
    own.stream()
        .filter(record -> visit.equals(Optional.of(record.attempt().visit().begunAt())))
        .forEach(
            record ->
                byActor.put(record.attempt().actor().name(), List.of(AttemptText.result(record))));
    if (isCurrent) {
      busy.forEach(
          (attempt, state) ->
              byActor.put(attempt.actor().name(), busyRows(attempt, state, now, busyMark)));
    }
    return byActor.isEmpty()
        ? List.of(Line.of(Tone.DIM, "○ ").then(AttemptText.name(step.name(), step.work().label())))
        : byActor.values().stream().flatMap(List::stream).toList();
  }

  /** An agent's doings get a line of their own, unless a large panel needs the room. */
  private List<Line> busyRows(Attempt attempt, Busy state, Instant now, String mark) {
    Line title = Line.of(Tone.ACCENT, mark + " ").then(AttemptText.title(attempt, now));
    if (!attempt.actor().isAgent()) {
      return List.of(title);
    }
    Line doing =
        state.activity().tool().isPresent()
            ? tool(state.activity().tool().get())
            : Line.of(
                Tone.DIM,
                "thinking"
                    + state.lastTool().map(last -> ", after " + tool(last).text()).orElse(""));
    return busy.size() > MAX_ROOMY_PANEL
        ? List.of(title.then(Tone.PLAIN, "  ").then(doing))
        : List.of(title, Line.of(Tone.PLAIN, "    ").then(doing));
  }

  static Line tool(String tool) {
    return Line.of(Tone.PLAIN, AttemptText.oneLine(tool)).clip(MAX_TEXT);
  }
}
