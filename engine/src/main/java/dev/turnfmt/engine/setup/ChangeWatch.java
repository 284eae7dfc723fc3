package dev.turnfmt.engine.setup;

import dev.turnfmt.engine.base.Digests;
import dev.turnfmt.engine.base.FileTree;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the files of a project whose content has changed since a moment, less those that git
 * ignores or that equal {@code HEAD}.
 */
public final class ChangeWatch {
  /** File times come from a clock that lags a little. */
  private static final Duration CLOCK_LAG = Duration.ofMillis(20);

  private static final int MAX_COMPARED_BYTES = 1 << 20;

  private final Project project;
  private final boolean inGit;
  private final Instant since;

  /**
   * A stash and its pop renew a file's time, so what was already changed is also known by content.
   */
  private final Map<Path, String> digests = new HashMap<>();

  public ChangeWatch(Project project, Instant since) throws IOException {
    this.project = project;
    this.inGit = FileTree.workTree(project.root()).isPresent();
    this.since = since.minus(CLOCK_LAG);
    for (Path file : inGit ? project.changedFiles() : List.<Path>of()) {
      if (changedAt(file).isBefore(since)) {
        digest(file).ifPresent(digest -> digests.put(file, digest));
      }
    }
  }

  public List<Path> changedFiles() throws IOException {
    return (inGit ? project.changedFiles() : project.filesUnder(project.root()))
        .stream()
            .filter(
                file -> changedAt(file).isAfter(since) && !file.toString().contains("/.pi/baton/"))
            .filter(
                file ->
                    !digests.containsKey(file)
                        || !digest(file).equals(Optional.of(digests.get(file))))
            .sorted()
            .toList();
  }

  private static Instant changedAt(Path file) {
    try {
      return ((FileTime) Files.getAttribute(file, "unix:ctime")).toInstant();
    } catch (IOException gone) {
      return Instant.EPOCH;
    }
  }

  private static Optional<String> digest(Path file) {
    try {
      return FileTree.read(file, MAX_COMPARED_BYTES)
          .filter(content -> content.length <= MAX_COMPARED_BYTES)
          .map(content -> HexFormat.of().formatHex(Digests.sha256(ByteBuffer.wrap(content))));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}
