package dev.turnfmt.engine.flush;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.git.Change;
import dev.turnfmt.engine.git.Git;
import dev.turnfmt.engine.track.CommittedContent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Where a flush learns what its files held before. Each function leaves out the files that are new.
 *
 * @param committed stands in for earlier content that does not parse
 */
record Past(
    Function<List<Source>, Map<Path, Source>> earlier,
    Function<List<Source>, Map<Path, Source>> committed) {

  /** A commit that cannot be read ends the flush: legacy files must not be taken for new ones. */
  static Past of(Workbench bench, Mode.Basis basis) {
    if (basis.since().isEmpty()) {
      return new Past(
          bench::earlierContent, files -> bench.memory.earlier().committed(files, bench.git()));
    }
    try {
      Optional<CommittedContent> commit = commit(bench, basis.since().get(), basis.staged());
      return new Past(
          files -> commit.map(content -> read(content, files)).orElse(Map.of()), files -> Map.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Before the first commit, all that is staged is new. */
  private static Optional<CommittedContent> commit(Workbench bench, String name, boolean staged)
      throws IOException {
    Git git = bench.git();
    Path top = bench.project.sources().top();
    Optional<String> id = git.commit(top, name);
    if (id.isEmpty() && staged) {
      return Optional.empty();
    }
    String commit = id.orElseThrow(() -> new IOException("git knows no commit \"" + name + "\""));
    List<Change> changes =
        staged ? git.index(top).stagedWithRenames() : git.changesSince(top, commit);
    return Optional.of(CommittedContent.of(git, top, commit, changes));
  }

  private static Map<Path, Source> read(CommittedContent commit, List<Source> files) {
    try {
      return files.isEmpty() ? Map.of() : commit.of(files);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
