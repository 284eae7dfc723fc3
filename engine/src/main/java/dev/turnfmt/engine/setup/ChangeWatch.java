package dev.turnfmt.engine.setup;

import dev.turnfmt.engine.base.Digests;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the files of a project whose content has changed since a moment, committed or not, less
 * those that git ignores.
 */
public final class ChangeWatch {

  private static final int MAX_COMPARED_BYTES = 1 << 20;

  private final Project project;
  private final boolean inGit;
  private final Instant since;
  private final Optional<String> startingCommit;

  /**
   * A stash and its pop renew a file's time, so what was already changed is also known by content.
   */
  private final Map<Path, String> digests = new HashMap<>();

  public ChangeWatch(Project project, Instant since) throws IOException {
    this.project = project;
    this.inGit = FileTree.workTree(project.root()).isPresent();
    this.since = since;
    this.startingCommit = inGit ? project.head() : Optional.empty();
    for (Path file : inGit ? project.changedFiles() : List.<Path>of()) {
      if (!FileTree.changedSince(file, since)) {
        digest(file).ifPresent(digest -> digests.put(file, digest));
      }
    }
  }

  public List<Path> changedFiles() throws IOException {
    Set<Path> candidates =
        new HashSet<>(inGit ? project.changedFiles() : project.filesUnder(project.root()));
    if (startingCommit.isPresent()) {
      candidates.addAll(project.committedSince(startingCommit.get()));
    } else if (inGit) {
      candidates.addAll(project.filesUnder(project.root()));
    }
    return candidates.stream()
        .filter(
            file -> FileTree.changedSince(file, since) && !file.toString().contains("/.pi/baton/"))
        .filter(
            file ->
                !digests.containsKey(file) || !digest(file).equals(Optional.of(digests.get(file))))
        .sorted()
        .toList();
  }

  private static Optional<String> digest(Path file) {
    try {
      return FileTree.read(file, MAX_COMPARED_BYTES)
          .filter(content -> content.length <= MAX_COMPARED_BYTES)
          .map(Digests::hex);
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}
