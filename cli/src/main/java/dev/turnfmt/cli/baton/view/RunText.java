package dev.turnfmt.cli.baton.view;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.baton.changes.Changes;
import dev.turnfmt.baton.store.Outcome;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.RunFolder;
import dev.turnfmt.baton.store.RunStore.Stored;
import dev.turnfmt.baton.store.StepRecord;
import dev.turnfmt.baton.store.Usage;
import dev.turnfmt.cli.baton.view.Line.Tone;
import dev.turnfmt.cli.runtime.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Words a stored run.
 *
 * @param isStopped whether it is under way, but no process holds it
 */
public record RunText(Run run, RunFolder folder, List<StepRecord> records, boolean isStopped) {
  private static final int MAX_BRIEF = 100;

  /** Reads a run that this process does not hold. */
  public static RunText of(Stored stored) throws IOException {
    return read(stored, stored.run().state().equals("running") && !stored.folder().isHeld());
  }

  /** Reads a run that this process is letting go. */
  public static RunText ofOwn(Stored stored) {
    return read(stored, !stored.run().isFinished());
  }

  private static RunText read(Stored stored, boolean isStopped) {
    List<StepRecord> records =
        stored.folder().attempts().all().stream()
            .map(
                record ->
                    isStopped && record.outcome() == Outcome.RUNNING
                        ? StepRecord.unfinished(
                            record.attempt(), Outcome.STOPPED, record.finishedAt(), record.usage())
                        : record)
            .toList();
    return new RunText(stored.run(), stored.folder(), records, isStopped);
  }

  static String iteration(Run run) {
    return "iteration " + run.iteration() + " of " + run.iterationCap();
  }

  /** Returns a few lines on how the run stands, for stdout. */
  public String summary(Invocation invocation) {
    return paint(head(), invocation);
  }

  /** Returns the same without advice, since only the latest run can go on. */
  public String entry(Invocation invocation) {
    return paint(facts(shortBrief()), invocation);
  }

  /** Returns all that the run's attempts said and did, for stdout. */
  public String report(Invocation invocation) throws IOException {
    List<Line> lines = facts(run.brief());
    lines.addAll(
        List.of(
            Line.EMPTY, Line.of(Tone.STRONG, records.isEmpty() ? "No step has run." : "Steps")));
    for (StepRecord record : records) {
      lines.addAll(AttemptText.whole(record));
      if (Files.isDirectory(folder.attempts().folder(record.attempt()))) {
        lines.add(
            Line.of(
                Tone.DIM,
                "    Transcript: "
                    + folder.path().relativize(folder.attempts().folder(record.attempt()))));
      }
    }
    List<String> files = files();
    if (!files.isEmpty()) {
      lines.addAll(
          List.of(
              Line.EMPTY,
              Line.of(Tone.STRONG, AttemptText.count(files.size(), "file") + " changed")));
      files.forEach(file -> lines.add(Line.of(Tone.PLAIN, "    " + file)));
      if (Files.exists(Changes.patch(folder))) {
        lines.add(
            Line.of(Tone.DIM, "    Diff: " + folder.path().relativize(Changes.patch(folder))));
      }
    }
    return paint(lines, invocation);
  }

  /** Returns what {@link #report} does, for a program. */
  public String reportAsJson() throws IOException {
    ObjectNode json =
        JsonMapper.shared().createObjectNode().put("directory", folder.path().toString());
    json.set("run", JsonMapper.shared().readTree(run.toJson())).put("stopped", isStopped);
    json.putArray("steps").addAll(records.stream().map(StepRecord::toJson).toList());
    files().forEach(json.putArray("files")::add);
    return json.set("usage", usage().toJson()).toPrettyString();
  }

  List<Line> head() {
    List<Line> lines = facts(shortBrief());
    if (isStopped || run.hasFailed()) {
      String advice =
          isStopped
              ? "`turnfmt baton run` resumes it"
              : "`turnfmt baton inspect` shows each step; `turnfmt baton run --retry` reopens it";
      lines.addAll(Line.block("  Next:   ", Tone.PLAIN, advice));
    }
    return lines;
  }

  private String shortBrief() {
    return Line.of(Tone.PLAIN, AttemptText.oneLine(run.brief())).clip(MAX_BRIEF).text();
  }

  private List<Line> facts(String brief) {
    Tone tone = run.hasFailed() ? Tone.BAD : run.isFinished() ? Tone.GOOD : Tone.WARNING;
    List<Line> lines = new ArrayList<>();
    lines.add(
        Line.of(Tone.STRONG, run.id())
            .then(tone, "  " + (isStopped ? "stopped" : run.state()))
            .then(Tone.PLAIN, "  " + run.workflowName()));
    lines.addAll(Line.block("  Brief:  ", Tone.PLAIN, brief));
    lines.addAll(Line.block("  Step:   ", Tone.PLAIN, run.step() + ", " + iteration(run)));
    if (run.hasFailed()) {
      lines.addAll(Line.block("  Reason: ", Tone.PLAIN, run.failureReason()));
    }
    Usage usage = usage();
    if (usage.tokens() > 0) {
      String parts =
          " (%s in, of which %s cached; %s out)"
              .formatted(
                  AttemptText.number(usage.input()),
                  AttemptText.number(usage.cached()),
                  AttemptText.number(usage.output()));
      lines.addAll(
          Line.block("  Usage:  ", Tone.PLAIN, AttemptText.spent(usage, Optional.empty()) + parts));
    }
    lines.add(Line.of(Tone.DIM, "  Folder: ").then(Tone.PLAIN, folder.path().toString()));
    return lines;
  }

  /** Without git, and in a run of 0.1.0, only the files that were formatted are known. */
  private List<String> files() throws IOException {
    return Changes.lastFiles(folder).orElseGet(() -> folder.handoff(run).changedFiles());
  }

  private Usage usage() {
    return Usage.sum(records.stream().map(StepRecord::usage));
  }

  private static String paint(List<Line> lines, Invocation invocation) {
    int width = invocation.terminals().out() ? invocation.terminals().columns() : 0;
    return lines.stream()
        .flatMap(line -> line.wrap(width).stream())
        .map(line -> line.paint(invocation.outStyle()))
        .collect(joining("\n"));
  }
}
