package dev.turnfmt.engine.track;

import static java.util.Comparator.comparing;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * The snapshots of the shell commands that were announced and have not ended. One that has ended
 * leaves an empty one, because a host may report an end twice.
 */
public final class RunningShells {
  /** A denied command never ends, so the oldest are forgotten. */
  private static final int MAX_KEPT = 16;

  private static final String ENDED = "ended ";

  private final PagedMap<String, ShellSnapshot> snapshots;

  public RunningShells(Map<String, ShellSnapshot> saved, PagedMap.Home pages) {
    snapshots = pages.open("shells", String.class, ShellSnapshot.class);
    saved.forEach(snapshots::put);
  }

  /** Returns its section of a suspended session. */
  public synchronized Map<String, ShellSnapshot> saved() {
    return snapshots.saved();
  }

  public void begin(String id, ShellEdits edits) {
    keep(id, edits.before());
  }

  public ShellEffects end(String id, ShellEdits edits, String output) {
    String ended = ENDED + id + " " + edits.line().checksum();
    Optional<ShellSnapshot> snapshot = take(id);
    if (snapshot.isPresent()) {
      keep(
          ended, new ShellSnapshot(Map.of(), Stamp.ABSENT, false, Instant.now(), Optional.empty()));
    } else if (has(ended)) {
      return edits.printed(output);
    }
    return edits.after(snapshot, output);
  }

  private synchronized void keep(String key, ShellSnapshot snapshot) {
    snapshots.put(key, snapshot);
    snapshots.keys().stream()
        .filter(other -> other.startsWith(ENDED) == key.startsWith(ENDED))
        .sorted(
            comparing((String other) -> snapshots.get(other).orElseThrow().takenAt()).reversed())
        .skip(MAX_KEPT)
        .forEach(snapshots::remove);
  }

  private synchronized boolean has(String key) {
    return snapshots.contains(key);
  }

  private synchronized Optional<ShellSnapshot> take(String id) {
    Optional<ShellSnapshot> snapshot = snapshots.get(id);
    snapshots.remove(id);
    return snapshot;
  }
}
