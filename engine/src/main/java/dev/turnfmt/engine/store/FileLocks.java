package dev.turnfmt.engine.store;

import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.platform.ByteLocks;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Keeps two sessions, in one process or two, off the same file.
 *
 * <p>Each work tree has a region of the {@link ByteLocks}, and each of its files a byte in it. The
 * system's cost grows with the square of the locks held, so a flush of many files lists their bytes
 * in a {@link Claims claim} instead. Either kind first shows what it wants and then looks for the
 * others, so of two that overlap at least one backs off. Locks are taken all or none, which rules
 * out deadlock.
 */
public final class FileLocks {
  private static final int REGION_BITS = 24;
  private static final long REGION_BYTES = 1L << REGION_BITS;
  private static final int MAX_SINGLE_LOCKS = 32;
  private static final long MAX_RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

  private final ByteLocks bytes;
  private final Claims claims;

  /** Locks that are held. */
  public record Held(List<Runnable> releases) implements AutoCloseable {
    @Override
    public void close() {
      releases.forEach(Runnable::run);
    }
  }

  FileLocks(ByteLocks bytes, Path claimsFolder) {
    this.bytes = bytes;
    this.claims = new Claims(claimsFolder, new Owners(bytes));
  }

  /** Waits for the locks of all these files, and gives up after a while. */
  Optional<Held> lock(Collection<Path> files, Duration patience, Cancellation cancellation)
      throws IOException {
    Set<Long> positions = positions(files);
    long deadline = System.nanoTime() + patience.toNanos();
    Optional<Held> held = tryAll(positions);
    while (held.isEmpty()
        && System.nanoTime() - deadline < 0
        && !cancellation.isRequested()
        && !Thread.currentThread().isInterrupted()) {
      // At random, or two that both backed off would meet again.
      LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(MAX_RETRY_NANOS));
      held = tryAll(positions);
    }
    return held;
  }

  Optional<Held> tryLock(Collection<Path> files) throws IOException {
    return tryAll(positions(files));
  }

  private Optional<Held> tryAll(Set<Long> positions) throws IOException {
    Held held = new Held(new ArrayList<>());
    boolean granted = false;
    try {
      granted =
          positions.size() <= MAX_SINGLE_LOCKS ? lockEach(positions, held) : claim(positions, held);
      return granted ? Optional.of(held) : Optional.empty();
    } finally {
      if (!granted) {
        held.close();
      }
    }
  }

  private boolean lockEach(Set<Long> positions, Held held) throws IOException {
    for (long position : positions) {
      Optional<ByteLocks.Held> lock = bytes.tryLock(position);
      if (lock.isEmpty()) {
        return false;
      }
      held.releases().add(lock.get()::close);
    }
    return !claims.overlap(positions, Optional.empty());
  }

  private boolean claim(Set<Long> positions, Held held) throws IOException {
    Claims.Claim own = claims.publish(positions);
    held.releases().add(own::withdraw);
    Set<Long> quietRegions = new HashSet<>();
    for (long region : positions.stream().map(at -> at & -REGION_BYTES).distinct().toList()) {
      if (bytes.areFree(region, REGION_BYTES)) {
        quietRegions.add(region);
      }
    }
    for (long position : positions) {
      if (!quietRegions.contains(position & -REGION_BYTES) && !bytes.areFree(position, 1)) {
        return false;
      }
    }
    return !claims.overlap(positions, Optional.of(own));
  }

  private static Set<Long> positions(Collection<Path> files) {
    Map<Path, Long> regionOfDirectory = new HashMap<>();
    Set<Long> positions = new HashSet<>();
    for (Path file : files) {
      long region = regionOfDirectory.computeIfAbsent(FileTree.parent(file), FileLocks::region);
      positions.add(region + (file.toString().hashCode() & (REGION_BYTES - 1)));
    }
    return positions;
  }

  private static long region(Path directory) {
    return Integer.toUnsignedLong(
            FileTree.workTree(directory).map(Path::toString).orElse("").hashCode())
        << REGION_BITS;
  }
}
