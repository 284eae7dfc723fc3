package dev.turnfmt.engine.store;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The locked files that a run may write, and what each was last seen to hold. A run whose result is
 * only looked at opens none, and so cannot write any.
 */
public final class WorkingFiles {
  private record Seen(Source content, Set<PosixFilePermission> permissions) {}

  private final Store store;
  private final Map<Path, Seen> open = new ConcurrentHashMap<>();
  private final Map<Path, Loss> losses = new ConcurrentHashMap<>();

  public WorkingFiles(Store store) {
    this.store = store;
  }

  public Store store() {
    return store;
  }

  /** Allows writes to a file that was just read under its lock. */
  public void open(Source content, UserFiles.Stat stat) {
    open.put(content.path(), new Seen(content, stat.permissions()));
  }

  /** Returns what an open file held when it was last read or written. */
  public Optional<Source> lastSeen(Path file) {
    return Optional.ofNullable(open.get(file)).map(Seen::content);
  }

  public Optional<Loss> loss(Path file) {
    return Optional.ofNullable(losses.get(file));
  }

  public void lose(Path file, Loss loss) {
    losses.putIfAbsent(file, loss);
  }

  /** Writes to those open files that hold something else. A file that cannot take it is lost. */
  public void write(List<Source> contents) {
    List<Journal.Entry> writes = new ArrayList<>();
    for (Source content : contents) {
      lastSeen(content.path())
          .filter(seen -> !losses.containsKey(seen.path()) && !UserFiles.same(seen, content))
          .ifPresent(
              seen -> writes.add(new Journal.Entry(Journal.Kind.ENGINE_WRITE, seen, content)));
    }
    if (!writes.isEmpty()) {
      losses.putAll(store.replace(writes));
      writes.stream()
          .filter(write -> !losses.containsKey(write.path()))
          .forEach(write -> see(write.after()));
    }
  }

  /** Takes in what a command wrote to an open file, and gives the file its mode back. */
  public void adopt(Source found, UserFiles.Stat stat) throws IOException {
    UserFiles.keepPermissions(found.path(), stat, see(found).permissions());
  }

  /**
   * Undoes what a command did to an open file.
   *
   * @return the copy of what stood there, if that was anything
   */
  public Optional<Path> undo(Path file) throws IOException {
    Seen seen = requireNonNull(open.get(file));
    return UserFiles.holds(seen.content())
        ? Optional.empty()
        : store.undo(seen.content(), seen.permissions());
  }

  private Seen see(Source content) {
    return requireNonNull(
        open.computeIfPresent(
            content.path(), (file, seen) -> new Seen(content, seen.permissions())));
  }
}
