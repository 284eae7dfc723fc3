package dev.turnfmt.engine.flush;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.git.Change;
import dev.turnfmt.engine.git.Index;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.engine.text.Merge;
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
import java.util.stream.IntStream;

/**
 * Formats the staged content of files that hold something else in the work tree. Nothing is
 * stashed: the content comes from the index and goes back there.
 */
record PartlyStaged(Workbench bench, Mode mode, Intake intake, Ledger ledger, Stages stages) {
  /** So many files' content is in memory at once. */
  private static final int SLICE_FILES = 16;

  /** Does those of the files that are partly staged, and returns those that are staged whole. */
  Collection<Path> takeFrom(Collection<Path> files) {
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
        stages.withLocks(
            contents.stream().map(Source::path).toList(), () -> process(contents, changes, index));
      }
      return whole;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void process(List<Source> contents, Map<Path, Change> changes, Index index) {
    List<ChainResult> results = stages.format(contents, new WorkingFiles(bench.sandbox.store()));
    if (bench.cancellation.isRequested()) {
      contents.forEach(content -> ledger.skipped(content.path(), Skip.CANCELLED));
      return;
    }
    if (!mode.preview()) {
      carryOver(
          results.stream()
              .filter(ChainResult::differs)
              .filter(result -> stage(result, requireNonNull(changes.get(result.path())), index))
              .toList());
    }
    stages.lintAndReport(results, mode.preview() ? ChainResult::original : ChainResult::content);
  }

  private boolean stage(ChainResult result, Change change, Index index) {
    try {
      index.replace(change, result.original(), result.content());
      return true;
    } catch (IOException e) {
      ledger.notStaged(result.path(), FileTree.describe(e));
      return false;
    }
  }

  /**
   * Makes the same changes in the work tree, so that their absence is no unstaged change. That is
   * sound only if the file then formats to what it did before: an import that the staged content
   * does without may be needed by an unstaged line.
   */
  private void carryOver(List<ChainResult> staged) {
    Map<Path, ChainResult> byPath = staged.stream().collect(toMap(ChainResult::path, it -> it));
    WorkingFiles disk = new WorkingFiles(bench.sandbox.store());
    Intake quiet =
        new Intake(bench.selector, bench.config.maxFileBytes(), false, (file, why) -> {});
    List<ChainResult> merges = new ArrayList<>();
    for (Source work : quiet.read(quiet.select(byPath.keySet()), disk)) {
      ChainResult result = byPath.get(work.path());
      if (result != null) {
        byte[] merged =
            Merge.carryOver(result.original().bytes(), result.content().bytes(), work.bytes());
        merges.add(new ChainResult.Formatted(work, Source.of(work.path(), merged), result.trail()));
      }
    }
    List<ChainResult> before = bench.look(merges.stream().map(ChainResult::original).toList());
    List<ChainResult> after = bench.look(merges.stream().map(ChainResult::content).toList());
    stages.write(
        IntStream.range(0, merges.size())
            .filter(at -> UserFiles.same(before.get(at).content(), after.get(at).content()))
            .mapToObj(merges::get)
            .toList(),
        disk);
  }
}
