package dev.turnfmt.engine.flush;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.check.CheckRun;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.flush.Intake.Candidate;
import dev.turnfmt.engine.history.Recording;
import dev.turnfmt.engine.legacy.LegacyPolicy;
import dev.turnfmt.engine.lint.KnownFindings;
import dev.turnfmt.engine.lint.LintRun;
import dev.turnfmt.engine.memory.SessionMemory;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.report.Summary;
import dev.turnfmt.engine.store.FileLocks;
import dev.turnfmt.engine.store.Store;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Formats a set of files: select, lock, read, format, write, lint, check, report. It takes them a
 * slice at a time, so that memory stays bounded however many there are.
 */
public final class Flush {
  private static final long SLICE_BYTES = 12 << 20;

  /** Small enough for a progress bar to move, and large enough to spread a command's start. */
  private static final int WATCHED_SLICE_FILES = 200;

  private static final Duration MIN_LOCK_PATIENCE = Duration.ofSeconds(10);

  /**
   * What came of it.
   *
   * @param unfinished the files that stay queued
   * @param heldBack the files that wait for a settle
   */
  public record Result(Summary summary, List<Path> unfinished, List<Path> heldBack) {}

  /** Why nothing may run, for the report and for the person. */
  public record Ban(Skip reason, String notice) {}

  private final Workbench bench;
  private final Config config;
  private final Mode mode;
  private final Cancellation cancellation;
  private final Notices notices;
  private final KnownFindings told;
  private final Store store;
  private final Ledger ledger;
  private final Intake intake;
  private final LintRun linters;
  private final CheckRun checks;
  private final ChangeFilter changes;
  private final Optional<Recording> recording;

  /** Makes a flush that the history knows nothing of. */
  public Flush(Workbench bench, Mode mode) {
    this(bench, mode, Optional.empty());
  }

  public Flush(Workbench bench, Mode mode, Optional<Recording> recording) {
    this.recording = recording;
    this.bench = bench;
    this.mode = mode;
    config = bench.config;
    cancellation = bench.cancellation;
    notices = bench.notices;
    SessionMemory memory = bench.memory;
    // A person who asks gets every finding, and the model still hears of each later.
    told = mode.byPerson() ? new KnownFindings() : memory.findings();
    store = bench.sandbox.store();
    ledger = new Ledger(config, bench.cwd(), mode);
    intake = new Intake(bench.selector, config.maxFileBytes(), mode.preview(), ledger::skipped);
    boolean all = mode.byPerson() || config.allFindings();
    linters =
        new LintRun(
            bench.sandbox,
            bench.cwd(),
            told,
            all ? files -> Map.of() : bench::earlierContent,
            config.finishClean() && !mode.settling());
    checks =
        new CheckRun(
            bench.sandbox,
            bench.project,
            bench.selector,
            memory.checks(),
            told,
            bench.editors,
            memory.earlier()::firstName);
    changes = new ChangeFilter(config.changeDetector(), bench.sandbox, notices);
  }

  /**
   * Runs the flush.
   *
   * @param ban why nothing may run, if that is so
   */
  public Result run(Collection<Path> files, Optional<Ban> ban) {
    List<Candidate> selected = intake.select(files);
    if (ban.isPresent()) {
      ban.filter(any -> !selected.isEmpty()).map(Ban::notice).ifPresent(notices::once);
      skip(selected, ban.get().reason());
    } else {
      for (int done = 0; done < selected.size(); ) {
        int end = endOfSlice(selected, done);
        List<Candidate> slice = selected.subList(done, end);
        lock(slice).ifPresent(locks -> process(slice, locks));
        mode.onProgress().ifPresent(listener -> listener.accept(end, selected.size()));
        done = end;
      }
      check(files);
    }
    Result result = ledger.close(notices.take());
    // A finding that did not fit in the message is told at the file's next flush.
    result.summary().findingsInMessage().forEach(told::markTold);
    recording.ifPresent(history -> history.end(result.summary()));
    return result;
  }

  void process(List<Candidate> slice, FileLocks.Held locks) {
    try (locks) {
      WorkingFiles disk = new WorkingFiles(store);
      List<Source> sources = lessOthersFiles(intake.read(slice, disk));
      List<ChainResult> formatted = format(sources, disk);
      if (cancellation.isRequested()) {
        sources.forEach(source -> ledger.cancelled(source, disk.lastSeen(source.path())));
        wrote(
            formatted.stream()
                .map(result -> result.asOn(disk))
                .filter(ChainResult::differs)
                .toList());
        return;
      }
      List<ChainResult> written = write(formatted, disk);
      wrote(written);
      report(written, lint(written, disk));
    }
  }

  /** Does what must follow a write, while the files are still locked. */
  private void wrote(List<ChainResult> results) {
    recording.ifPresent(history -> history.add(results));
    if (!mode.byPerson()) {
      bench.editors.formatted(
          results.stream().filter(ChainResult::differs).map(ChainResult::path).toList());
    }
  }

  /**
   * Another editor may be about to use what a settle would remove, and will settle the file itself.
   * This is asked after reading, because an edit that comes later wins anyway.
   */
  private List<Source> lessOthersFiles(List<Source> read) {
    if (!mode.settling() || mode.byPerson()) {
      return read;
    }
    Set<Path> others = bench.editors.ofOthers(read.stream().map(Source::path).toList());
    return read.stream().filter(source -> !others.contains(source.path())).toList();
  }

  /** Waits until no other session works on the files, or else skips them. */
  private Optional<FileLocks.Held> lock(List<Candidate> slice) {
    try {
      List<Path> paths = slice.stream().map(Candidate::path).toList();
      Duration patience = MIN_LOCK_PATIENCE.plus(config.commandTimeout());
      Optional<FileLocks.Held> locks = store.lock(paths, patience, cancellation, notices);
      if (locks.isEmpty()) {
        skip(slice, cancellation.isRequested() ? Skip.CANCELLED : Skip.BUSY);
      }
      return locks;
    } catch (IOException e) {
      notices.once(
          "Nothing is formatted, because turnfmt cannot keep locks and backups ("
              + FileTree.describe(e)
              + "). Point XDG_STATE_HOME at a writable directory.");
      skip(slice, Skip.UNAVAILABLE);
      return Optional.empty();
    }
  }

  /** A legacy file gets what its policy allows, and every other file its whole chain. */
  private List<ChainResult> format(List<Source> sources, WorkingFiles disk) {
    Map<Path, ChainResult> results = new HashMap<>();
    if (config.legacyFiles() != Config.LegacyFiles.WHOLE && !mode.wholeFiles()) {
      LegacyPolicy policy =
          new LegacyPolicy(bench.chains, store, config.legacyFiles(), mode.settling());
      results.putAll(
          policy.apply(
              sources,
              bench.earlierContent(sources),
              files -> bench.memory.earlier().committed(files, bench.git())));
    }
    List<Source> others =
        sources.stream().filter(source -> !results.containsKey(source.path())).toList();
    bench
        .chains
        .run(others, disk, mode.settling())
        .forEach(result -> results.put(result.path(), result));
    return sources.stream().map(source -> requireNonNull(results.get(source.path()))).toList();
  }

  /** A file is written only if it still holds what was read. */
  private static List<ChainResult> write(List<ChainResult> results, WorkingFiles disk) {
    disk.write(results.stream().map(ChainResult::content).toList());
    return results.stream().map(result -> result.given(disk)).toList();
  }

  /** Linters see what is on disk, so that their positions hold. */
  private LintRun.Result lint(List<ChainResult> results, WorkingFiles disk) {
    return linters.run(results, result -> disk.lastSeen(result.path()).orElse(result.original()));
  }

  /** Whole-project checks come after the last slice, and only at a settle. */
  private void check(Collection<Path> files) {
    if (!mode.byPerson()) {
      checks.note(files);
    }
    if (mode.settling()) {
      CheckRun.Result checked = mode.byPerson() ? checks.runFor(files) : checks.runDue();
      ledger.found(checked.findings());
      ledger.unchecked(checked.unchecked());
    }
  }

  private void report(List<ChainResult> results, LintRun.Result linted) {
    ledger.found(linted.findings());
    ledger.holdBack(linted.deferred());
    Set<Path> noteworthy = changes.noteworthy(results);
    for (ChainResult result : results) {
      boolean incomplete =
          result.trail().incomplete() || linted.unchecked().contains(result.path());
      ledger.add(result, noteworthy.contains(result.path()), incomplete);
      if (incomplete && (bench.patience.ranOut() || cancellation.isRequested())) {
        ledger.tryAgain(result.path());
      }
      if (config.finishClean() && !mode.byPerson()) {
        boolean hasErrors =
            !result.trail().faults().isEmpty() || linted.withErrors().contains(result.path());
        bench.memory.holds().flushed(result.path(), hasErrors || incomplete);
      }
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

  private void skip(List<Candidate> files, Skip reason) {
    files.forEach(file -> ledger.skipped(file.path(), reason));
  }
}
