package dev.turnfmt.engine.flush;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.git.Change;
import dev.turnfmt.engine.git.Git;
import dev.turnfmt.engine.text.Contents;
import dev.turnfmt.engine.track.CommittedContent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Where a flush learns what its files held before. Each function leaves out the files that are new.
 *
 * @param committed stands in for earlier content that does not parse
 * @param vacated the files that are gone since the commit that a request names
 */
record Past(
    Function<List<Source>, Map<Path, Source>> earlier,
    Function<List<Source>, Map<Path, Source>> committed,
    List<Path> vacated) {

  /** A commit that cannot be read ends the flush: legacy files must not be taken for new ones. */
  static Past of(Workbench bench, Mode.Basis basis) {
    if (basis.since().isEmpty()) {
      return new Past(
          bench::earlierContent,
          files -> bench.memory.earlier().committed(files, bench.git()),
          List.of());
    }
    try {
      return at(bench.git(), bench.project.sources().top(), basis.since().get(), basis.staged());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Past at(Git git, Path top, String name, boolean staged) throws IOException {
    Optional<String> id = git.commit(top, name);
    if (id.isEmpty() && staged) {
      return new Past(
          files -> Map.of(), files -> Map.of(), List.of()); // Before the first commit, all is new.
    }
    String commit = id.orElseThrow(() -> new IOException("git knows no commit \"" + name + "\""));
    List<Change> changes = staged ? git.index(top).allChanges() : git.changesSince(top, commit);
    CommittedContent content = CommittedContent.of(git, top, commit, changes);
    return new Past(
        files -> read(content, files),
        files -> Map.of(),
        changes.stream().filter(Change::vacates).map(Change::from).toList());
  }

  private static Map<Path, Source> read(CommittedContent commit, List<Source> files) {
    try {
      return files.isEmpty() ? Map.of() : commit.of(files);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the earlier content, or the committed one where a conflict would hide its findings. */
  Map<Path, Source> toLint(List<Source> files) {
    Map<Path, Source> found = new HashMap<>(earlier.apply(files));
    List<Source> conflicted =
        found.values().stream().filter(old -> Contents.hasConflict(old.buffer())).toList();
    if (!conflicted.isEmpty()) {
      found.putAll(committed.apply(conflicted));
    }
    return found;
  }
}
