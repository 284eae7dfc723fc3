package dev.turnfmt.engine.track;

import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The files that wait for the next flush, and those that wait for a settle. */
public final class FileQueue {
  /** Its section of a suspended session. */
  public record Saved(List<Path> queued, List<Path> heldBack, List<Path> parked) {}

  private Set<Path> queued = new LinkedHashSet<>();
  private final PagedMap<Path, Boolean> heldBack;

  /** Git has put other content in their place, for now. */
  private final Set<Path> parked = new LinkedHashSet<>();

  public FileQueue(Saved saved, PagedMap.Home pages) {
    heldBack = pages.open("held-back", Path.class, Boolean.class);
    queued.addAll(saved.queued());
    saved.heldBack().forEach(file -> heldBack.put(file, true));
    parked.addAll(saved.parked());
  }

  public synchronized Saved saved() {
    return new Saved(
        List.copyOf(queued), List.copyOf(heldBack.saved().keySet()), List.copyOf(parked));
  }

  /** Returns every file that waits for anything. */
  public synchronized List<Path> all() {
    return Stream.of(queued, heldBack.keys(), parked)
        .flatMap(Collection::stream)
        .distinct()
        .toList();
  }

  /** Sets these files aside, and queues again those that were set aside before. */
  public synchronized void parkOnly(Set<Path> files) {
    queued.addAll(parked);
    parked.clear();
    parked.addAll(files);
    queued.removeAll(files);
    files.forEach(heldBack::remove);
  }

  public synchronized void add(Collection<Path> files) {
    queued.addAll(files);
  }

  public synchronized void holdBack(Collection<Path> files) {
    files.forEach(file -> heldBack.put(file, true));
  }

  /** Empties the queue, and at a settle the waiting list too. */
  public synchronized Set<Path> take(boolean settling) {
    if (settling) {
      List<Path> waiting = heldBack.keys();
      queued.addAll(waiting);
      waiting.forEach(heldBack::remove);
    }
    if (queued.isEmpty()) {
      return Set.of();
    }
    Set<Path> taken = queued;
    queued = new LinkedHashSet<>();
    return taken;
  }
}
