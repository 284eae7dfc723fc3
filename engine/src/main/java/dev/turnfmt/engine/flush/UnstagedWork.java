package dev.turnfmt.engine.flush;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.engine.text.Merge;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the work tree holds for locked files whose staged content is about to be replaced.
 *
 * <p>An in-place command has formatted that content in a copy, to which its rules for the file's
 * name do not apply. So it is tried on the real file too, which is then put back: if turnfmt is
 * killed meanwhile, the unstaged changes are formatted at worst. Other formatters write nothing.
 */
final class UnstagedWork {
  private record Tried(Source content, Source asCopy, Source byName) {}

  private final Workbench bench;
  private final WorkingFiles disk;
  private final Map<Path, Tried> files = new HashMap<>();

  UnstagedWork(Workbench bench, List<Path> paths) {
    this.bench = bench;
    disk = new WorkingFiles(bench.sandbox.store());
    Intake quiet =
        new Intake(bench.selector, bench.config.maxFileBytes(), false, (file, why) -> {});
    List<Source> contents =
        quiet.read(
            quiet.select(paths).stream().filter(it -> paths.contains(it.path())).toList(),
            disk,
            bench.sandbox);
    List<ChainResult> asCopies = bench.look(contents);
    List<ChainResult> byName = bench.chains.run(contents, disk, true);
    for (int at = 0; at < contents.size(); at++) {
      Tried file =
          new Tried(contents.get(at), asCopies.get(at).content(), byName.get(at).content());
      files.put(file.content().path(), file);
      putBack(file);
    }
  }

  /** What no copy gave may hold somebody's edit, so it is kept for them. */
  private void putBack(Tried file) {
    Source found = disk.lastSeen(file.content().path()).orElseThrow();
    try {
      if (!UserFiles.same(found, file.content()) && !UserFiles.same(file.byName(), file.asCopy())) {
        bench.notices.add(
            found.path() + " was put back; what it held is in " + disk.store().keep(found));
      }
      disk.write(List.of(file.content()));
    } catch (IOException e) {
      bench.notices.add(found.path() + " stays formatted, as there is no room for a copy of it.");
    }
  }

  WorkingFiles disk() {
    return disk;
  }

  boolean isLeftAloneByName(Path path) {
    return differsByName(path).filter(it -> UserFiles.same(it.byName(), it.content())).isPresent();
  }

  void requireSameByName(Path path) throws IOException {
    if (bench.cancellation.isRequested() || differsByName(path).isPresent()) {
      throw new IOException(
          "a command treats this file unlike a copy of it; stage it whole, or give the command"
              + " \"stdin\": true");
    }
  }

  private Optional<Tried> differsByName(Path path) {
    return Optional.ofNullable(files.get(path))
        .filter(file -> !UserFiles.same(file.byName(), file.asCopy()));
  }

  /**
   * Returns the files with the changes that were staged, so that their absence is no unstaged
   * change. That is sound only if a file then formats to what it did before: an import that the
   * staged content does without may be needed by an unstaged line.
   */
  List<ChainResult> mergedWith(List<ChainResult> staged) {
    List<ChainResult> merges = new ArrayList<>();
    for (ChainResult result : staged) {
      Tried file = files.get(result.path());
      if (file != null && result.differs()) {
        Source work = file.content();
        byte[] merged =
            Merge.carryOver(result.original().bytes(), result.content().bytes(), work.bytes());
        merges.add(new ChainResult.Formatted(work, Source.of(work.path(), merged), result.trail()));
      }
    }
    Set<Path> sound =
        bench.look(merges.stream().map(ChainResult::content).toList()).stream()
            .filter(
                it -> UserFiles.same(it.content(), requireNonNull(files.get(it.path())).asCopy()))
            .map(ChainResult::path)
            .collect(toSet());
    return merges.stream().filter(merge -> sound.contains(merge.path())).toList();
  }
}
