package dev.turnfmt.engine.track;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The snapshots of the shell commands that were announced and have not ended. */
public final class RunningShells {
  /** A denied command never ends, so the oldest are forgotten. */
  private static final int MAX_KEPT = 16;

  private final Map<String, ShellSnapshot> snapshots;

  public RunningShells(Map<String, ShellSnapshot> saved) {
    snapshots = new LinkedHashMap<>(saved);
  }

  /** Returns its section of a suspended session. */
  public synchronized Map<String, ShellSnapshot> saved() {
    return new LinkedHashMap<>(snapshots);
  }

  public void begin(String id, ShellEdits edits) {
    ShellSnapshot snapshot = edits.before();
    synchronized (this) {
      snapshots.remove(id);
      snapshots.put(id, snapshot);
      if (snapshots.size() > MAX_KEPT) {
        snapshots.remove(snapshots.keySet().iterator().next());
      }
    }
  }

  public ShellEffects end(String id, ShellEdits edits, String output) {
    return edits.after(take(id), output);
  }

  private synchronized Optional<ShellSnapshot> take(String id) {
    return Optional.ofNullable(snapshots.remove(id));
  }
}
