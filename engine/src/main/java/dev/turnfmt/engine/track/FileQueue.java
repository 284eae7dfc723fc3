package dev.turnfmt.engine.track;

import dev.turnfmt.engine.base.StateReader;
import dev.turnfmt.engine.base.StateWriter;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The files that wait for the next flush, and those that wait for a settle. */
public final class FileQueue {
  private Set<Path> queued = new LinkedHashSet<>();
  private final Set<Path> heldBack = new LinkedHashSet<>();

  /** Git has put other content in their place, for now. */
  private final Set<Path> parked = new LinkedHashSet<>();

  /** Returns every file that waits for anything. */
  public synchronized List<Path> all() {
    return Stream.of(queued, heldBack, parked).flatMap(Set::stream).distinct().toList();
  }

  /** Sets these files aside, and queues again those that were set aside before. */
  public synchronized void parkOnly(Set<Path> files) {
    queued.addAll(parked);
    parked.clear();
    parked.addAll(files);
    queued.removeAll(files);
    heldBack.removeAll(files);
  }

  public synchronized void add(Collection<Path> files) {
    queued.addAll(files);
  }

  public synchronized void holdBack(Collection<Path> files) {
    heldBack.addAll(files);
  }

  public synchronized void save(StateWriter out) {
    out.each(queued, out::text).each(heldBack, out::text).each(parked, out::text);
  }

  public synchronized void restore(StateReader in) {
    in.each(() -> queued.add(in.path()));
    in.each(() -> heldBack.add(in.path()));
    in.each(() -> parked.add(in.path()));
  }

  /** Empties the queue, and at a settle the waiting list too. */
  public synchronized Set<Path> take(boolean settling) {
    if (settling && !heldBack.isEmpty()) {
      queued.addAll(heldBack);
      heldBack.clear();
    }
    if (queued.isEmpty()) {
      return Set.of();
    }
    Set<Path> taken = queued;
    queued = new LinkedHashSet<>();
    return taken;
  }
}
