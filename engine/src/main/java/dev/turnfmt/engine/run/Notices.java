package dev.turnfmt.engine.run;

import dev.turnfmt.engine.base.StateReader;
import dev.turnfmt.engine.base.StateWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the person is still to be told, and what a session has told already. */
public final class Notices {
  private static final int MAX_PENDING = 50;
  private static final int MAX_REMEMBERED = 1000;

  private final Set<String> told = new HashSet<>();
  private final List<String> pending = new ArrayList<>();

  /** Adds a set-up problem, unless it was told before. */
  public synchronized void once(String text) {
    if (pending.size() < MAX_PENDING && markTold(text)) {
      pending.add(text);
    }
  }

  /** Adds news of one event. */
  public synchronized void add(String text) {
    if (pending.size() < MAX_PENDING) {
      pending.add(text);
    }
  }

  /** Records that the person has heard this, and returns whether it was new. */
  public synchronized boolean markTold(String text) {
    if (told.size() >= MAX_REMEMBERED) {
      told.clear();
    }
    return told.add(text);
  }

  synchronized void save(StateWriter out) {
    out.each(told, out::text).each(pending, out::text);
  }

  synchronized void restore(StateReader in) {
    in.each(() -> told.add(in.text()));
    in.each(() -> pending.add(in.text()));
  }

  public synchronized List<String> take() {
    List<String> taken = List.copyOf(pending);
    pending.clear();
    return taken;
  }
}
