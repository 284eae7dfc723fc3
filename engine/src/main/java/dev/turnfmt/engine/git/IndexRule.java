package dev.turnfmt.engine.git;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Source;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Keeps git's index in step with a rewrite: where the staged change is exactly what was replaced,
 * the result is staged. A file that is as in {@code HEAD} has no staged change, so formatting it
 * stages nothing.
 *
 * <p>A plain turn must start no git, so it follows only a file that {@link #isOlderThanIndex} or
 * {@link #isLoose}.
 */
public final class IndexRule {
  /** What a file held, and what turnfmt has put in its place. */
  public record Rewrite(Source before, Source after) {}

  private final Git git;
  private final Map<Path, Optional<Path>> tops = new HashMap<>();
  private final Map<Path, Long> indexTimes = new HashMap<>();
  private final Map<Path, Path> repositories = new HashMap<>();

  public IndexRule(Git git) {
    this.git = git;
  }

  /** Says whether the index was written after a file, as by a {@code git add} of it. */
  public boolean isOlderThanIndex(Path file, long modifiedMillis) {
    return topOf(file)
        .map(top -> indexTimes.computeIfAbsent(top, this::indexTime))
        .filter(time -> modifiedMillis <= time)
        .isPresent();
  }

  private long indexTime(Path top) {
    return GitDirectory.of(top).resolve("index").toFile().lastModified();
  }

  /** Says whether content is among the loose objects, where {@code git add} puts it. */
  public boolean isLoose(Source content) {
    return topOf(content.path())
        .map(top -> repositories.computeIfAbsent(top, GitDirectory::common))
        .filter(repository -> repository.resolve(Blobs.loosePath(content)).toFile().exists())
        .isPresent();
  }

  /** Follows rewrites of files that are still locked, and returns the files that it staged. */
  public Set<Path> follow(List<Rewrite> rewrites) throws IOException {
    Map<Path, Map<Path, Rewrite>> byTop = new HashMap<>();
    for (Rewrite rewrite : rewrites) {
      Path file = rewrite.before().path();
      topOf(file)
          .ifPresent(top -> byTop.computeIfAbsent(top, key -> new HashMap<>()).put(file, rewrite));
    }
    Set<Path> staged = new HashSet<>();
    for (Map.Entry<Path, Map<Path, Rewrite>> each : byTop.entrySet()) {
      staged.addAll(follow(git.index(each.getKey()), each.getValue()));
    }
    return staged;
  }

  private static List<Path> follow(Index index, Map<Path, Rewrite> rewrites) throws IOException {
    Map<Change, Source> results = new LinkedHashMap<>();
    List<Change> staged =
        index.staged().stream().filter(change -> rewrites.containsKey(change.file())).toList();
    for (Change change : index.lessHidden(staged)) {
      Rewrite rewrite = requireNonNull(rewrites.get(change.file()));
      if (index.holds(change, rewrite.before()) && isOnDisk(rewrite.after())) {
        results.put(change, rewrite.after());
      }
    }
    index.add(results.keySet().stream().map(Change::file).toList());
    // An edit that came in between must not be staged with it.
    List<Change> overtaken = new ArrayList<>();
    for (Map.Entry<Change, Source> result : results.entrySet()) {
      if (!isOnDisk(result.getValue())) {
        overtaken.add(result.getKey());
      }
    }
    index.put(overtaken);
    overtaken.forEach(results::remove);
    return results.keySet().stream().map(Change::file).toList();
  }

  private static boolean isOnDisk(Source content) throws IOException {
    return FileTree.holds(content.path(), content.buffer());
  }

  private Optional<Path> topOf(Path file) {
    return tops.computeIfAbsent(FileTree.parent(file), FileTree::workTree);
  }
}
