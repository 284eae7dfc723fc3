package dev.turnfmt.engine.store;

import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.PrivateFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Keeps two sessions, in one process or two, off the same file.
 *
 * <p>A lock is a byte of one empty file in the state directory, so the system frees it when its
 * process dies. Each work tree has a region of that file, and each of its files a byte in it. A
 * flush of many files takes the whole region, because the system's cost grows with the square of
 * the locks held. Locks are taken all or none, which rules out deadlock.
 */
public final class FileLocks {
  private static final int REGION_BITS = 24;
  private static final long REGION_BYTES = 1L << REGION_BITS;
  private static final int MAX_SINGLE_LOCKS = 32;
  private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

  /**
   * Closing any channel of a file drops all of a process's locks on it, so each is opened once and
   * stays open.
   */
  private static final Map<Path, FileLocks> OPEN = new HashMap<>();

  private final FileChannel channel;

  /** Locks that are held. */
  public record Held(List<FileLock> locks) implements AutoCloseable {
    @Override
    public void close() {
      for (FileLock lock : locks) {
        try {
          lock.release();
        } catch (IOException ignored) {
          // Only a closed channel refuses, and that holds no locks.
        }
      }
    }
  }

  private record Range(long start, long length) {}

  private FileLocks(FileChannel channel) {
    this.channel = channel;
  }

  static FileLocks at(Path file) throws IOException {
    synchronized (OPEN) {
      FileLocks locks = OPEN.get(file);
      if (locks == null || !file.toFile().exists()) {
        locks = new FileLocks(PrivateFiles.open(file, StandardOpenOption.CREATE));
        OPEN.put(file, locks);
      }
      return locks;
    }
  }

  /** Waits for the locks of all these files, and gives up after a while. */
  public Optional<Held> lock(Collection<Path> files, Duration patience, Cancellation cancellation)
      throws IOException {
    List<Range> ranges = ranges(files);
    long deadline = System.nanoTime() + patience.toNanos();
    Optional<Held> held = tryAll(ranges);
    while (held.isEmpty()
        && System.nanoTime() - deadline < 0
        && !cancellation.isRequested()
        && !Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(RETRY_NANOS);
      held = tryAll(ranges);
    }
    return held;
  }

  Optional<Held> tryLock(Collection<Path> files) throws IOException {
    return tryAll(ranges(files));
  }

  private Optional<Held> tryAll(List<Range> ranges) throws IOException {
    Held held = new Held(new ArrayList<>());
    try {
      for (Range range : ranges) {
        FileLock lock = channel.tryLock(range.start(), range.length(), false);
        if (lock == null) {
          return Optional.empty();
        }
        held.locks().add(lock);
      }
      return Optional.of(held);
    } catch (OverlappingFileLockException heldInThisProcess) {
      return Optional.empty();
    } finally {
      if (held.locks().size() < ranges.size()) {
        held.close();
      }
    }
  }

  private static List<Range> ranges(Collection<Path> files) {
    Map<Path, Long> regionOfDirectory = new HashMap<>();
    Map<Long, Set<Long>> bytesByRegion = new HashMap<>();
    for (Path file : files) {
      long region = regionOfDirectory.computeIfAbsent(FileTree.parent(file), FileLocks::region);
      Set<Long> bytes = bytesByRegion.computeIfAbsent(region, unused -> new HashSet<>());
      if (bytes.size() <= MAX_SINGLE_LOCKS) {
        bytes.add(region + (file.toString().hashCode() & (REGION_BYTES - 1)));
      }
    }
    List<Range> ranges = new ArrayList<>();
    bytesByRegion.forEach(
        (region, bytes) -> {
          if (bytes.size() > MAX_SINGLE_LOCKS) {
            ranges.add(new Range(region, REGION_BYTES));
          } else {
            bytes.forEach(position -> ranges.add(new Range(position, 1)));
          }
        });
    return ranges;
  }

  private static long region(Path directory) {
    return Integer.toUnsignedLong(
            FileTree.workTree(directory).map(Path::toString).orElse("").hashCode())
        << REGION_BITS;
  }
}
