package dev.turnfmt.platform;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Numbered locks that exclude threads and processes alike. Each is a byte of one empty file, so the
 * system frees it when its process dies, and none leaves a file behind.
 */
public final class ByteLocks {
  /**
   * Closing any channel of a file drops all of a process's locks on it, so each is opened once and
   * stays open.
   */
  private static final Map<Path, ByteLocks> OPEN = new HashMap<>();

  private final FileChannel channel;

  /** A lock that is held. */
  public record Held(FileLock lock) implements AutoCloseable {
    @Override
    public void close() {
      try {
        lock.release();
      } catch (IOException ignored) {
        // Only a closed channel refuses, and that holds no locks.
      }
    }
  }

  private ByteLocks(FileChannel channel) {
    this.channel = channel;
  }

  public static ByteLocks at(Path file) throws IOException {
    synchronized (OPEN) {
      ByteLocks locks = OPEN.get(file);
      if (locks == null || !file.toFile().exists()) {
        locks = new ByteLocks(PrivateFiles.open(file, StandardOpenOption.CREATE));
        OPEN.put(file, locks);
      }
      return locks;
    }
  }

  /**
   * Takes a lock if it is free. None waits, because the system takes two processes with many
   * waiting threads for a deadlock.
   */
  public Optional<Held> tryLock(long position) throws IOException {
    return tryLock(position, 1, false);
  }

  /** Says whether nobody holds any of these locks. Two who ask do not see each other. */
  public synchronized boolean areFree(long start, long count) throws IOException {
    Optional<Held> probe = tryLock(start, count, true);
    probe.ifPresent(Held::close);
    return probe.isPresent();
  }

  private synchronized Optional<Held> tryLock(long start, long count, boolean shared)
      throws IOException {
    try {
      return Optional.ofNullable(channel.tryLock(start, count, shared)).map(Held::new);
    } catch (OverlappingFileLockException heldInThisProcess) {
      return Optional.empty();
    }
  }
}
