package dev.turnfmt.testkit;

import static dev.turnfmt.testkit.Io.io;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * What the file system says of each file in a folder. The time of the last change to a file's inode
 * shows a write even if its content and its date were put back.
 */
record Snapshot(Map<Path, Map<String, Object>> stamps) {
  record Change(Path file, String verb) {}

  private static final boolean HAS_INODES =
      FileSystems.getDefault().supportedFileAttributeViews().contains("unix");
  private static final String STAMP =
      HAS_INODES ? "unix:size,lastModifiedTime,ino,ctime" : "size,lastModifiedTime";
  private static final String TIME = HAS_INODES ? "ctime" : "lastModifiedTime";

  static Snapshot of(Path folder) {
    try (Stream<Path> paths = Files.walk(folder)) {
      return new Snapshot(
          paths
              .filter(path -> !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
              .collect(toMap(path -> path, Snapshot::stamp)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A file system's clock moves in ticks, and a write within the same one would not show. */
  void awaitLaterTime(Path scratchFile) {
    FileTime newest =
        stamps.values().stream().map(Snapshot::time).max(FileTime::compareTo).orElseThrow();
    long deadline = System.nanoTime() + Duration.ofSeconds(3).toNanos();
    do {
      LockSupport.parkNanos(Duration.ofMillis(1).toNanos());
      Io.write(scratchFile, "tick");
    } while (time(stamp(scratchFile)).compareTo(newest) <= 0 && System.nanoTime() - deadline < 0);
  }

  List<Change> changesTo(Snapshot later) {
    return Stream.concat(stamps.keySet().stream(), later.stamps.keySet().stream())
        .distinct()
        .sorted()
        .filter(file -> !Objects.equals(stamps.get(file), later.stamps.get(file)))
        .map(file -> new Change(file, verb(file, later)))
        .toList();
  }

  private String verb(Path file, Snapshot later) {
    if (!stamps.containsKey(file)) {
      return "left behind";
    }
    return later.stamps.containsKey(file) ? "wrote" : "deleted";
  }

  private static Map<String, Object> stamp(Path file) {
    return io(() -> Files.readAttributes(file, STAMP, LinkOption.NOFOLLOW_LINKS));
  }

  private static FileTime time(Map<String, Object> stamp) {
    return (FileTime) requireNonNull(stamp.get(TIME));
  }
}
