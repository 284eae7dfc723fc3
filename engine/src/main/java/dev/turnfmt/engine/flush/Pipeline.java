package dev.turnfmt.engine.flush;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.flush.Intake.Candidate;
import dev.turnfmt.engine.history.Recording;
import dev.turnfmt.engine.legacy.LegacyPolicy;
import dev.turnfmt.engine.lint.KnownFindings;
import dev.turnfmt.engine.lint.LintRun;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.store.FileLocks;
import dev.turnfmt.engine.store.Store;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** What a flush does to each slice of its files: lock, read, format, write, stage, lint, report. */
final class Pipeline {
  private static final Duration MIN_LOCK_PATIENCE = Duration.ofSeconds(10);

  private final Workbench bench;
  private final Config config;
  private final Mode mode;
  private final Intake intake;
  private final Ledger ledger;
  private final Optional<Recording> recording;
  private final Store store;
  private final Past past;
  private final LintRun linters;
  private final ChangeFilter changes;

  Pipeline(
      Workbench bench,
      Mode mode,
      Intake intake,
      Ledger ledger,
      KnownFindings told,
      Optional<Recording> recording) {
    this.bench = bench;
    this.mode = mode;
    this.intake = intake;
    this.ledger = ledger;
    this.recording = recording;
    config = bench.config;
    store = bench.sandbox.store();
    past = Past.of(bench, mode.basis());
    linters =
        new LintRun(
            bench.sandbox,
            bench.cwd(),
            told,
            mode.hidesOldFindings(config) ? past::toLint : files -> Map.of(),
            config.finishClean() && !mode.settling());
    changes = new ChangeFilter(config.changeDetector(), bench.sandbox, bench.notices);
  }

  Past past() {
    return past;
  }

  /** Does work once no other session works on the files, or else skips them. */
  void withLocks(List<Path> files, Runnable work) {
    Duration patience = MIN_LOCK_PATIENCE.plus(config.commandTimeout());
    Optional<FileLocks.Held> locks = Optional.empty();
    Skip reason;
    try {
      locks = store.lock(files, patience, bench.cancellation, bench.notices);
      reason = bench.cancellation.isRequested() ? Skip.CANCELLED : Skip.BUSY;
    } catch (IOException e) {
      bench.notices.once(
          "Nothing is formatted, because turnfmt cannot keep locks and backups ("
              + FileTree.describe(e)
              + "). Point XDG_STATE_HOME at a writable directory.");
      reason = Skip.UNAVAILABLE;
    }
    if (locks.isEmpty()) {
      for (Path file : files) {
        ledger.skipped(file, reason);
      }
      return;
    }
    try {
      work.run();
    } finally {
      locks.get().close();
    }
  }

  void process(List<Candidate> slice) {
    WorkingFiles disk = new WorkingFiles(store);
    List<Source> sources = lessOthersFiles(intake.read(slice, disk, bench.sandbox));
    Staging staging = new Staging(bench, mode, ledger);
    List<ChainResult> formatted = format(sources, disk);
    if (bench.cancellation.isRequested()) {
      sources.forEach(source -> ledger.cancelled(source, disk.lastSeen(source.path())));
      List<ChainResult> begun =
          formatted.stream().map(result -> result.asOn(disk)).filter(ChainResult::differs).toList();
      record(begun);
      staging.follow(begun, slice);
      return;
    }
    List<ChainResult> written = write(formatted, disk);
    staging.follow(written, slice);
    // Linters see what is on disk, so that their positions hold.
    lintAndReport(written, result -> disk.lastSeen(result.path()).orElse(result.original()));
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

  /** A legacy file gets what its policy allows, and every other file its whole chain. */
  List<ChainResult> format(List<Source> sources, WorkingFiles disk) {
    Map<Path, ChainResult> results = new HashMap<>();
    if (config.legacyFiles() != Config.LegacyFiles.WHOLE && !mode.wholeFiles()) {
      LegacyPolicy policy =
          new LegacyPolicy(bench.chains, store, config.legacyFiles(), mode.settling());
      results.putAll(policy.apply(sources, past.earlier().apply(sources), past.committed()));
    }
    List<Source> others =
        sources.stream().filter(source -> !results.containsKey(source.path())).toList();
    bench.chains.run(others, disk, mode.settling()).forEach(it -> results.put(it.path(), it));
    return sources.stream().map(source -> requireNonNull(results.get(source.path()))).toList();
  }

  /** A file is written only if it still holds what was read. */
  List<ChainResult> write(List<ChainResult> results, WorkingFiles disk) {
    disk.write(results.stream().map(ChainResult::content).toList());
    List<ChainResult> written = results.stream().map(result -> result.given(disk)).toList();
    record(written);
    return written;
  }

  private void record(List<ChainResult> results) {
    recording.ifPresent(history -> history.add(results));
    if (!mode.byPerson()) {
      bench.editors.formatted(
          results.stream().filter(ChainResult::differs).map(ChainResult::path).toList());
    }
  }

  void lintAndReport(List<ChainResult> results, Function<ChainResult, Source> contentToLint) {
    LintRun.Result linted = linters.run(results, contentToLint);
    ledger.found(linted.findings());
    ledger.holdBack(linted.deferred());
    Set<Path> noteworthy = changes.noteworthy(results);
    for (ChainResult result : results) {
      boolean incomplete =
          result.trail().incomplete() || linted.unchecked().contains(result.path());
      ledger.add(result, noteworthy.contains(result.path()), incomplete);
      if (incomplete && (bench.patience.ranOut() || bench.cancellation.isRequested())) {
        ledger.tryAgain(result.path());
      }
      if (config.finishClean() && !mode.byPerson()) {
        boolean hasErrors =
            !result.trail().faults().isEmpty() || linted.withErrors().contains(result.path());
        bench.memory.holds().flushed(result.path(), hasErrors || incomplete);
      }
    }
  }
}
