package dev.turnfmt.engine.history;

import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.report.Fault;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.report.Summary;
import dev.turnfmt.engine.report.Tally;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/** Adds one flush to the history. It never throws: a problem becomes a notice. */
public final class Recording {
  static final int MAX_CONTENT_BYTES = 16 << 20;
  static final int MAX_FILES = 20_000;
  static final int MAX_SKIPS = 1000;
  private static final int MAX_FAILURES = 50;
  private static final int MAX_FILES_AT_FAULT = 100;
  private static final int MAX_OUTPUT_CHARACTERS = 4096;

  /** A large slice is written in parts, so that the buffer stays in the processor's cache. */
  private static final int FRAME_BYTES = 128 << 10;

  private final long startNanos = System.nanoTime();
  private final Segments segments;
  private final Path cwd;
  private final Notices notices;
  private final FrameWriter frame;
  private final boolean runsChecks;
  private long contentBytes;
  private int listed;
  private int changed;
  private int omitted;

  public Recording(
      UserDirs user, LoadedConfig project, String host, String reason, Notices notices) {
    this.notices = notices;
    runsChecks = !reason.equals("turn");
    segments = Segments.of(user, Scope.of(project.sources()));
    cwd = project.sources().cwd();
    long id = ThreadLocalRandom.current().nextLong();
    frame = new FrameWriter(new Frame.Head(id, Instant.now(), host, reason, cwd));
  }

  /**
   * Takes a slice that was written and is still locked. Changes are stored at once, so that a flush
   * that is killed in its linters can be undone.
   */
  public void add(List<ChainResult> slice) {
    int changedBefore = changed;
    for (ChainResult result : slice) {
      add(result);
      if (frame.size() >= FRAME_BYTES) {
        store();
      }
    }
    if (changed > changedBefore && frame.size() > 0) {
      store();
    }
  }

  private void add(ChainResult result) {
    boolean differs = result.differs();
    List<String> tools = new ArrayList<>(result.trail().formatters());
    result.trail().linters().stream()
        .filter(linter -> runsChecks || !linter.checksProject())
        .forEach(linter -> tools.add(linter.name()));
    if (!differs && tools.isEmpty()) {
      return;
    }
    changed += differs ? 1 : 0;
    // Files that did not change must not crowd out those that an undo needs.
    if (differs ? changed > MAX_FILES : listed >= MAX_FILES) {
      omitted++;
      return;
    }
    listed++;
    String path = FileTree.relative(cwd, result.path());
    frame.add(new Entry.Ran(path, tools, differs, differs ? keep(result) : Optional.empty()));
  }

  private Optional<Entry.Change> keep(ChainResult result) {
    long size = (long) UserFiles.size(result.original()) + UserFiles.size(result.content());
    if (contentBytes + size > MAX_CONTENT_BYTES) {
      return Optional.empty();
    }
    contentBytes += size;
    return Optional.of(new Entry.Change(result.original().buffer(), result.content().buffer()));
  }

  /**
   * Ends the record, unless nothing ran.
   *
   * @param crashes what plugins threw, beside the summary's failures
   */
  public void end(Summary summary, List<Fault> crashes) {
    if (listed == 0
        && crashes.isEmpty()
        && summary.failures().isEmpty()
        && summary.findings().isEmpty()) {
      return;
    }
    for (Tally.Skipped skipped : first(MAX_SKIPS, summary.skipped())) {
      frame.add(new Entry.Skipped(skipped.path(), skipped.reason().word()));
    }
    for (Summary.Failure failure : first(MAX_FAILURES, summary.failures())) {
      addFailure(failure.fault(), first(MAX_FILES_AT_FAULT, failure.files()), failure.output());
    }
    first(MAX_FAILURES, crashes).forEach(crash -> addFailure(crash, List.of(), ""));
    long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
    frame.add(new Entry.Ended(millis, summary.findings().size(), changed, omitted));
    store();
  }

  private void addFailure(Fault fault, List<String> files, String output) {
    String kept =
        fault.isThrown()
            ? fault.stack()
            : output.substring(Math.max(0, output.length() - MAX_OUTPUT_CHARACTERS));
    frame.add(new Entry.Failed(fault.formatter(), fault.kind(), fault.exitCode(), files, kept));
  }

  private <T> List<T> first(int count, List<T> all) {
    omitted += Math.max(0, all.size() - count);
    return all.subList(0, Math.min(count, all.size()));
  }

  private void store() {
    try {
      segments.append(frame.take());
    } catch (IOException e) {
      notices.once(
          "Flushes are missing from 'turnfmt log' and cannot be undone, because "
              + segments.folder()
              + " cannot be written. Free some space, or point XDG_STATE_HOME at a writable"
              + " directory.");
    }
  }
}
