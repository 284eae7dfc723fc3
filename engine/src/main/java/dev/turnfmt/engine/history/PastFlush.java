package dev.turnfmt.engine.history;

import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A flush, put together from those of its frames that are left. */
public final class PastFlush {
  private final Frame.Head head;
  private final List<Entry> entries = new ArrayList<>();
  private final Set<String> restored = new HashSet<>();
  private boolean undone;

  private PastFlush(Frame.Head head) {
    this.head = head;
  }

  /** Returns a project's flushes, the newest first. */
  public static List<PastFlush> all(UserDirs user, Path project) throws IOException {
    Map<Long, PastFlush> flushes = new LinkedHashMap<>();
    for (Frame frame : Segments.of(user, project).read()) {
      long id = frame.head().id();
      PastFlush flush = flushes.computeIfAbsent(id, unused -> new PastFlush(frame.head()));
      frame.entries().forEach(flush::add);
      // Changes are stored under their files' locks, so their order is that of the writes. The
      // order in which two flushes began or ended need not be.
      if (frame.entries().stream().anyMatch(PastFlush::isChange)) {
        flushes.put(id, flushes.remove(id));
      }
    }
    List<PastFlush> newestFirst = new ArrayList<>(flushes.values());
    newestFirst.removeIf(flush -> flush.entries.isEmpty());
    Collections.reverse(newestFirst);
    return newestFirst;
  }

  private void add(Entry entry) {
    if (entry instanceof Entry.Undone undo) {
      restored.addAll(undo.restored());
      undone = undo.isFinal();
    } else {
      entries.add(entry);
      undone &= !isChange(entry); // It was undone while it still ran.
    }
  }

  private static boolean isChange(Entry entry) {
    return entry instanceof Entry.Ran ran && ran.changed();
  }

  Frame.Head head() {
    return head;
  }

  public Instant time() {
    return head.time();
  }

  public String host() {
    return head.host();
  }

  public String reason() {
    return head.reason();
  }

  /** Makes the path of one of its entries absolute. */
  public Path resolve(String path) {
    return head.cwd().resolve(path).normalize();
  }

  public <T extends Entry> List<T> entries(Class<T> kind) {
    return entries.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  public Optional<Entry.Ended> end() {
    return entries(Entry.Ended.class).stream().findFirst();
  }

  /** Says whether an undo has dealt with it, even if that had to leave files. */
  public boolean isUndone() {
    return undone;
  }

  public boolean wasRestored(Entry.Ran file) {
    return restored.contains(file.path());
  }

  /** Returns the files that it changed, less those that an undo has restored. */
  List<Entry.Ran> standingChanges() {
    return entries(Entry.Ran.class).stream()
        .filter(file -> file.changed() && !wasRestored(file))
        .toList();
  }

  /** Counts the changed files whose entry was omitted, has expired or is damaged. */
  public int unlistedChanges() {
    int listed = (int) entries.stream().filter(PastFlush::isChange).count();
    return end().map(end -> end.changed() - listed).orElse(0);
  }

  boolean awaitsUndo() {
    return !undone && (!standingChanges().isEmpty() || unlistedChanges() > 0);
  }
}
