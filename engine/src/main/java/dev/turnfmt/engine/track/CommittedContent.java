package dev.turnfmt.engine.track;

import static java.util.stream.Collectors.toMap;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.git.Change;
import dev.turnfmt.engine.git.Git;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What files held in one commit, for a request that names where its earlier content comes from.
 *
 * @param origins the names in that commit of the files that have changed since
 */
public record CommittedContent(Git git, Path top, String commit, Map<Path, Path> origins) {
  public static CommittedContent of(Git git, Path top, String commit, List<Change> changes) {
    return new CommittedContent(
        git, top, commit, changes.stream().collect(toMap(Change::file, Change::from)));
  }

  /** Returns the earlier content of those files that are not new. */
  public Map<Path, Source> of(List<Source> current) throws IOException {
    Map<Path, byte[]> stored =
        git.contentIn(commit, top, current.stream().map(this::origin).toList());
    Map<Path, Source> found = new HashMap<>();
    for (Source now : current) {
      byte[] old = stored.get(origin(now));
      if (old != null) {
        found.put(
            now.path(), Source.of(now.path(), EarlierContent.withLineEndsOf(now.bytes(), old)));
      }
    }
    return found;
  }

  private Path origin(Source file) {
    return origins.getOrDefault(file.path(), file.path());
  }
}
