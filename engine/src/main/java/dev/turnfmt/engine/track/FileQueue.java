package dev.turnfmt.engine.track;

import dev.turnfmt.engine.base.StateReader;
import dev.turnfmt.engine.base.StateWriter;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;

/** The files that wait for the next flush, and those that wait for a settle. */
public final class FileQueue {
  private Set<Path> queued = new LinkedHashSet<>();
  private final Set<Path> heldBack = new LinkedHashSet<>();

  public synchronized void add(Collection<Path> files) {
    queued.addAll(files);
  }

  public synchronized void holdBack(Collection<Path> files) {
    heldBack.addAll(files);
  }

  public synchronized void save(StateWriter out) {
    out.each(queued, out::text).each(heldBack, out::text);
  }

  public synchronized void restore(StateReader in) {
    in.each(() -> queued.add(in.path()));
    in.each(() -> heldBack.add(in.path()));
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
