package dev.turnfmt.engine.report;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What the person is still to be told, and what a session has told already. */
public final class Notices {
  private static final int MAX_PENDING = 50;
  private static final int MAX_REMEMBERED = 1000;

  /** Its section of a suspended session. */
  public record Saved(List<String> told, List<Notice> pending) {}

  private final Set<String> told = new HashSet<>();
  private final List<Notice> pending = new ArrayList<>();

  public Notices() {}

  public Notices(Saved saved) {
    told.addAll(saved.told());
    pending.addAll(saved.pending());
  }

  public synchronized Saved saved() {
    return new Saved(List.copyOf(told), List.copyOf(pending));
  }

  /** Adds a set-up problem, unless it was told before. */
  public synchronized void once(Notice notice) {
    if (pending.size() < MAX_PENDING && markTold(notice)) {
      pending.add(notice);
    }
  }

  public void once(String text) {
    once(Notice.of(text));
  }

  /** Adds one notice about all those subjects that none was about before. */
  public synchronized void onceEach(List<String> subjects, Function<List<String>, String> wording) {
    List<String> fresh = subjects.stream().distinct().filter(it -> !told.contains(it)).toList();
    // A crowd of subjects must not make the session forget what else it has told.
    int room = MAX_REMEMBERED / 2 - told.size();
    if (!fresh.isEmpty() && room > 0 && pending.size() < MAX_PENDING) {
      fresh.stream().limit(room).forEach(told::add);
      add(wording.apply(fresh));
    }
  }

  /** Adds news of one event. */
  public synchronized void add(String text) {
    if (pending.size() < MAX_PENDING) {
      pending.add(Notice.of(text));
    }
  }

  /** Records that the person has heard this, and returns whether it was new. */
  public synchronized boolean markTold(Notice notice) {
    if (told.size() >= MAX_REMEMBERED) {
      told.clear();
    }
    return told.add(notice.text());
  }

  public synchronized List<Notice> take() {
    List<Notice> taken = List.copyOf(pending);
    pending.clear();
    return taken;
  }
}
