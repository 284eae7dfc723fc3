package dev.turnfmt.engine.flush;

import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.report.Fault;
import dev.turnfmt.engine.report.Notice;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.report.Summary;
import dev.turnfmt.engine.report.Tally;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.text.LineDiff;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Books what became of each file of a flush, for the report and for the queue. */
final class Ledger {
  private final Config config;
  private final Path cwd;
  private final Mode mode;
  private final Tally tally;
  private final List<Path> unfinished = new ArrayList<>();
  private final List<Path> heldBack = new ArrayList<>();

  Ledger(Config config, Path cwd, Mode mode) {
    this.config = config;
    this.cwd = cwd;
    this.mode = mode;
    this.tally = new Tally(mode.preview());
  }

  void skipped(Path file, Skip reason) {
    tally.skipped(FileTree.relative(cwd, file), reason);
    if (reason.staysQueued()) {
      unfinished.add(file);
    }
  }

  /** An in-place step may have finished first, and the next flush would not know of its change. */
  void cancelled(Source read, Optional<Source> onDisk) {
    if (onDisk.filter(content -> !UserFiles.same(content, read)).isPresent()) {
      tally.changed(FileTree.relative(cwd, read.path()), true);
      tryAgain(read.path());
    } else {
      skipped(read.path(), Skip.CANCELLED);
    }
  }

  /** Keeps a file queued. */
  void tryAgain(Path file) {
    unfinished.add(file);
  }

  void notStaged(Path file, String cause) {
    tally.failed(FileTree.relative(cwd, file), Fault.own("The result was not staged: " + cause));
  }

  void holdBack(Collection<Path> files) {
    heldBack.addAll(files);
  }

  void unchecked(Set<Path> files) {
    tally.unchecked(files.stream().map(file -> FileTree.relative(cwd, file)).collect(toSet()));
  }

  void found(List<Tally.Finding> findings) {
    findings.forEach(tally::found);
  }

  /**
   * Books a result. Its bytes decide whether the file changed, whatever the model hears.
   *
   * @param incomplete a step could not run, so the file cannot count as unchanged
   */
  void add(ChainResult result, boolean tellModel, boolean incomplete) {
    String path = FileTree.relative(cwd, result.path());
    ChainResult.Trail trail = result.trail();
    trail.faults().forEach(fault -> tally.failed(path, fault));
    if (trail.heldBack()) {
      heldBack.add(result.path());
    }
    if (result instanceof ChainResult.Withdrawn withdrawn) {
      skipped(result.path(), withdrawn.reason());
      return;
    }
    if (!trail.formatters().isEmpty()) {
      tally.ranOnFile(trail.formatters());
    }
    if (incomplete && !result.differs()) {
      skipped(result.path(), Skip.UNAVAILABLE);
    } else if (result instanceof ChainResult.Spared spared) {
      skipped(result.path(), spared.reason());
    } else if (result.differs()) {
      tally.changed(path, tellModel);
      mode.onDiff().ifPresent(listener -> listener.accept(path, diff(path, result, 3)));
      if (tellModel && config.steerWithDiff()) {
        tally.diff(() -> diff(path, result, 1));
      }
    } else if (trail.faults().isEmpty()) {
      tally.unchanged(path);
    }
  }

  Flush.Result close(List<Notice> notices) {
    return new Flush.Result(Summary.of(tally, notices, config), unfinished, heldBack);
  }

  private static String diff(String path, ChainResult result, int context) {
    return LineDiff.unified(path, result.original().text(), result.content().text(), context);
  }
}
