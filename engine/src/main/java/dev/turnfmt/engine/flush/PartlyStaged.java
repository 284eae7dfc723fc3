package dev.turnfmt.engine.flush;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.git.Change;
import dev.turnfmt.engine.git.Index;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Formats the staged content of files that hold something else in the work tree. Nothing is
 * stashed: the content comes from the index and goes back there.
 */
record PartlyStaged(Workbench bench, Mode mode, Intake intake, Ledger ledger, Pipeline pipeline) {
  /** So many files' content is in memory at once. */
  private static final int SLICE_FILES = 16;

  /** Does those of the files that are partly staged, and returns those that are staged whole. */
  Collection<Path> formatAndLeaveWhole(Collection<Path> files) {
    Set<Path> wanted = Set.copyOf(files);
    Index index = bench.gitPastCancellation().index(bench.project.sources().top());
    try {
      List<Change> staged =
          index.staged().stream()
              .filter(change -> wanted.contains(change.file()) && intake.admits(change.file()))
              .toList();
      Set<Path> whole = index.stagedWhole(staged);
      List<Change> partly = staged.stream().filter(it -> !whole.contains(it.file())).toList();
      for (int at = 0; at < partly.size(); at += SLICE_FILES) {
        Map<Path, Change> changes = new HashMap<>();
        List<Source> contents = new ArrayList<>();
        for (Change change : partly.subList(at, Math.min(partly.size(), at + SLICE_FILES))) {
          changes.put(change.file(), change);
          Optional.of(index.content(change)).filter(intake::admits).ifPresent(contents::add);
        }
        pipeline.withLocks(
            contents.stream().map(Source::path).toList(), () -> process(contents, changes, index));
      }
      return whole;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void process(List<Source> contents, Map<Path, Change> changes, Index index) {
    List<ChainResult> results = pipeline.format(contents, new WorkingFiles(bench.sandbox.store()));
    if (bench.cancellation.isRequested()) {
      contents.forEach(content -> ledger.skipped(content.path(), Skip.CANCELLED));
    } else if (mode.preview()) {
      pipeline.lintAndReport(results, ChainResult::original);
    } else {
      pipeline.lintAndReport(apply(results, changes, index), ChainResult::content);
    }
  }

  /** Returns the results as far as they were staged. */
  private List<ChainResult> apply(
      List<ChainResult> results, Map<Path, Change> changes, Index index) {
    UnstagedWork work =
        new UnstagedWork(
            bench, results.stream().filter(ChainResult::differs).map(ChainResult::path).toList());
    List<ChainResult> applied = new ArrayList<>();
    for (ChainResult result : results) {
      Source staged = result.original();
      ChainResult kept = result;
      try {
        if (work.isLeftAloneByName(staged.path())) {
          kept = new ChainResult.Spared(staged, Skip.IGNORED, result.trail());
        } else if (result.differs()) {
          work.requireSameByName(staged.path());
          replace(requireNonNull(changes.get(staged.path())), result, index);
        }
      } catch (IOException e) {
        ledger.notStaged(staged.path(), FileTree.describe(e));
        kept = new ChainResult.Spared(staged, Skip.UNAVAILABLE, result.trail());
      }
      applied.add(kept);
    }
    pipeline.write(work.mergedWith(applied), work.disk());
    return applied;
  }

  /** A {@code git add} that came in the meantime must not be undone. */
  private static void replace(Change change, ChainResult result, Index index) throws IOException {
    if (index.lessHidden(List.of(change)).isEmpty() || !index.staged().contains(change)) {
      throw new IOException(Staging.OVERTAKEN);
    }
    index.replace(change, result.original(), result.content());
  }
}
