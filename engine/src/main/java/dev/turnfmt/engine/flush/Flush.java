package dev.turnfmt.engine.flush;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.chain.Chains;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.flush.Intake.Candidate;
import dev.turnfmt.engine.git.Git;
import dev.turnfmt.engine.legacy.LegacyPolicy;
import dev.turnfmt.engine.lint.KnownFindings;
import dev.turnfmt.engine.lint.LintRun;
import dev.turnfmt.engine.memory.SessionMemory;
import dev.turnfmt.engine.process.Patience;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.report.Summary;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.select.Selector;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.engine.store.FileLocks;
import dev.turnfmt.engine.store.LastEditors;
import dev.turnfmt.engine.store.Store;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Formats a set of files: select, lock, read, format, write, lint, report. It takes them a slice at
 * a time, so that memory stays bounded however many there are.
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

  private final Config config;
  private final Mode mode;
  private final Cancellation cancellation;
  private final Notices notices;
  private final KnownFindings told;
  private final Function<List<Source>, Map<Path, Source>> earlierContent;
  private final Function<List<Source>, Map<Path, Source>> committedContent;
  private final Patience patience;
  private final Store store;
  private final LastEditors editors;
  private final Ledger ledger;
  private final Intake intake;
  private final Chains chains;
  private final LintRun linters;
  private final ChangeFilter changes;

  public Flush(
      Services services,
      LoadedConfig project,
      Map<String, String> environment,
      SessionMemory memory,
      Mode mode,
      Cancellation cancellation) {
    this.config = project.config();
    this.mode = mode;
    this.cancellation = cancellation;
    notices = memory.notices();
    // A person who asks gets every finding, and the model still hears of each later.
    told = mode.byPerson() ? new KnownFindings() : memory.findings();
    Supplier<Git> git = () -> new Git(services.threads(), environment, cancellation);
    earlierContent = files -> memory.earlier().of(files, git.get(), this::tell);
    committedContent = files -> memory.earlier().committed(files, git.get());
    Path cwd = project.sources().cwd();
    Selector selector = new Selector(project);
    patience = new Patience(mode.byPerson());
    Sandbox sandbox =
        new Sandbox(services, project, environment, notices, cancellation, true, patience);
    store = sandbox.store();
    editors = new LastEditors(UserDirs.of(environment), memory.id());
    ledger = new Ledger(config, cwd, mode);
    intake = new Intake(selector, config.maxFileBytes(), mode.preview(), ledger::skipped);
    chains = new Chains(selector.planner(), sandbox, notices, config.output());
    boolean all = mode.byPerson() || config.allFindings();
    linters = new LintRun(sandbox, cwd, told, all ? files -> Map.of() : earlierContent);
    changes = new ChangeFilter(config.changeDetector(), sandbox, notices);
  }

  /**
   * Runs the flush.
   *
   * @param distrust why nothing may run, if that is so
   */
  public Result run(Collection<Path> files, Optional<String> distrust) {
    List<Candidate> selected = intake.select(files);
    if (distrust.isPresent() && !selected.isEmpty()) {
      notices.once(distrust.get());
      skip(selected, Skip.UNTRUSTED);
    } else {
      for (int done = 0; done < selected.size(); ) {
        int end = endOfSlice(selected, done);
        List<Candidate> slice = selected.subList(done, end);
        lock(slice).ifPresent(locks -> process(slice, locks));
        mode.onProgress().ifPresent(listener -> listener.accept(end, selected.size()));
        done = end;
      }
    }
    Result result = ledger.close(notices.take());
    // A finding that did not fit in the message is told at the file's next flush.
    result.summary().findingsInMessage().forEach(told::markTold);
    return result;
  }

  void process(List<Candidate> slice, FileLocks.Held locks) {
    try (locks) {
      WorkingFiles disk = new WorkingFiles(store);
      List<Source> sources = lessOthersFiles(intake.read(slice, disk));
      List<ChainResult> formatted = format(sources, disk);
      if (cancellation.isRequested()) {
        sources.forEach(source -> ledger.cancelled(source, disk.lastSeen(source.path())));
        return;
      }
      List<ChainResult> written = write(formatted, disk);
      if (!mode.byPerson()) {
        editors.formatted(
            written.stream().filter(ChainResult::differs).map(ChainResult::path).toList());
      }
      report(written, lint(written, disk));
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
    Set<Path> others = editors.ofOthers(read.stream().map(Source::path).toList());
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
      LegacyPolicy policy = new LegacyPolicy(chains, store, config.legacyFiles(), mode.settling());
      results.putAll(policy.apply(sources, earlierContent.apply(sources), committedContent));
    }
    List<Source> others =
        sources.stream().filter(source -> !results.containsKey(source.path())).toList();
    chains.run(others, disk, mode.settling()).forEach(result -> results.put(result.path(), result));
    return sources.stream().map(source -> requireNonNull(results.get(source.path()))).toList();
  }

  /** A file is written only if it still holds what was read. */
  private static List<ChainResult> write(List<ChainResult> results, WorkingFiles disk) {
    disk.write(results.stream().map(ChainResult::content).toList());
    return results.stream().map(result -> result.given(disk)).toList();
  }

  /** Linters see what is on disk, so that their positions hold. */
  private LintRun.Result lint(List<ChainResult> results, WorkingFiles disk) {
    Map<NamedTool, List<Source>> booked = new LinkedHashMap<>();
    for (ChainResult result : results) {
      if (!(result instanceof ChainResult.Withdrawn)) {
        for (NamedTool linter : result.trail().linters()) {
          Source onDisk = disk.lastSeen(result.path()).orElse(result.original());
          booked.computeIfAbsent(linter, unused -> new ArrayList<>()).add(onDisk);
        }
      }
    }
    return linters.run(booked);
  }

  private void report(List<ChainResult> results, LintRun.Result linted) {
    ledger.found(linted.findings());
    Set<Path> noteworthy = changes.noteworthy(results);
    for (ChainResult result : results) {
      boolean incomplete =
          result.trail().incomplete() || linted.unchecked().contains(result.path());
      ledger.add(result, noteworthy.contains(result.path()), incomplete);
      if (incomplete && (patience.ranOut() || cancellation.isRequested())) {
        ledger.tryAgain(result.path());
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

  /** What goes wrong because of a cancellation is no news. */
  private void tell(String problem) {
    if (!cancellation.isRequested()) {
      notices.once(problem);
    }
  }
}
