package dev.turnfmt.engine.flush;

import dev.turnfmt.engine.check.CheckRun;
import dev.turnfmt.engine.flush.Intake.Candidate;
import dev.turnfmt.engine.history.Recording;
import dev.turnfmt.engine.lint.KnownFindings;
import dev.turnfmt.engine.report.Notice;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.report.Summary;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Formats a set of files: it selects them, takes them through the {@link Pipeline} a slice at a
 * time, so that memory stays bounded however many there are, and runs the whole-project checks.
 */
public final class Flush {
  private static final long SLICE_BYTES = 12 << 20;

  /** Small enough for a progress bar to move, and large enough to spread a command's start. */
  private static final int WATCHED_SLICE_FILES = 200;

  /**
   * What came of it.
   *
   * @param unfinished the files that stay queued
   * @param heldBack the files that wait for a settle
   */
  public record Result(Summary summary, List<Path> unfinished, List<Path> heldBack) {}

  /** Why nothing may run, for the report and for the person. */
  public record Ban(Skip reason, Notice notice) {}

  private final Workbench bench;
  private final Mode mode;
  private final Optional<Recording> recording;
  private final KnownFindings told;
  private final Ledger ledger;
  private final Intake intake;

  /** Makes a flush that the history knows nothing of. */
  public Flush(Workbench bench, Mode mode) {
    this(bench, mode, Optional.empty());
  }

  public Flush(Workbench bench, Mode mode, Optional<Recording> recording) {
    this.bench = bench;
    this.mode = mode;
    this.recording = recording;
    // A person who asks gets every finding, and the model still hears of each later.
    told = mode.byPerson() ? new KnownFindings() : bench.memory.findings();
    ledger = new Ledger(bench.config, bench.cwd(), mode);
    intake =
        new Intake(bench.selector, bench.config.maxFileBytes(), mode.preview(), ledger::skipped);
  }

  /**
   * Runs the flush.
   *
   * @param ban why nothing may run, if that is so
   * @throws UncheckedIOException if git cannot read the commit or the index that the mode names
   */
  public Result run(Collection<Path> files, Optional<Ban> ban) {
    if (ban.isPresent()) {
      for (Candidate file : intake.select(files)) {
        bench.notices.once(ban.get().notice());
        ledger.skipped(file.path(), ban.get().reason());
      }
    } else {
      Pipeline pipeline = pipeline();
      inSlices(
          intake.select(
              mode.basis().staged()
                  ? new PartlyStaged(bench, mode, intake, ledger, pipeline)
                      .formatAndLeaveWhole(files)
                  : files),
          pipeline);
      check(Stream.concat(files.stream(), pipeline.past().vacated().stream()).toList());
    }
    Result result = ledger.close(bench.notices.take());
    // A finding that did not fit in the message is told at the file's next flush.
    result.summary().findingsInMessage().forEach(told::markTold);
    recording.ifPresent(history -> history.end(result.summary(), bench.sandbox.crashes()));
    return result;
  }

  Pipeline pipeline() {
    return new Pipeline(bench, mode, intake, ledger, told, recording);
  }

  private void inSlices(List<Candidate> selected, Pipeline pipeline) {
    if (!selected.isEmpty()) {
      mode.onProgress().ifPresent(listener -> listener.accept(0, selected.size()));
    }
    for (int done = 0; done < selected.size(); ) {
      int end = endOfSlice(selected, done);
      List<Candidate> slice = selected.subList(done, end);
      pipeline.withLocks(
          slice.stream().map(Candidate::path).toList(), () -> pipeline.process(slice));
      mode.onProgress().ifPresent(listener -> listener.accept(end, selected.size()));
      done = end;
    }
  }

  private int endOfSlice(List<Candidate> selected, int start) {
    int last =
        mode.onProgress().isPresent()
            ? Math.min(selected.size(), start + WATCHED_SLICE_FILES)
            : selected.size();
    int end = start;
    for (long bytes = 0; end < last && bytes < SLICE_BYTES; end++) {
      bytes += selected.get(end).stat().size();
    }
    return end;
  }

  /** Whole-project checks come after the last write, and only at a settle. */
  private void check(Collection<Path> files) {
    CheckRun checks =
        new CheckRun(
            bench.sandbox,
            bench.project,
            bench.selector,
            bench.memory.checks(),
            told,
            bench.editors,
            bench.memory.earlier()::firstName);
    if (!mode.byPerson()) {
      checks.note(files);
    }
    if (mode.settling()) {
      CheckRun.Result checked = mode.byPerson() ? checks.runFor(files) : checks.runDue();
      ledger.found(checked.findings());
      ledger.unchecked(checked.unchecked());
    }
  }
}
