package dev.turnfmt.engine.memory;

import dev.turnfmt.engine.base.Digests;
import dev.turnfmt.engine.lint.Sighting;
import dev.turnfmt.engine.report.OpenError;
import dev.turnfmt.engine.track.PagedMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Decides which open errors hold, so that nothing loops, and knows where to look for them. */
public final class Holds {
  private static final int MAX_IN_A_ROW = 3;

  /**
   * Its section of a suspended session.
   *
   * @param suspects for each file that had an error, whether it may be an open one
   * @param held how many errors of each kind have held
   */
  public record Saved(
      Map<Path, Boolean> suspects, Map<String, Integer> held, int inARow, boolean hasWorked) {
    static final Saved EMPTY = new Saved(Map.of(), Map.of(), 0, false);
  }

  public enum Verdict {
    GO_ON,
    HOLD,
    /** There are errors that have not held, and there were too many holds in a row. */
    GIVE_UP
  }

  /**
   * What open errors lead to.
   *
   * @param errors all of them, those that have not held before first
   */
  public record Decision(Verdict verdict, List<OpenError> errors) {}

  private final PagedMap<Path, Boolean> suspects;
  private final PagedMap<String, Integer> held;
  private int inARow;
  private boolean hasWorked;

  Holds(Saved saved, PagedMap.Home pages) {
    suspects = pages.open("suspects", Path.class, Boolean.class);
    held = pages.open("held", String.class, Integer.class);
    saved.suspects().forEach(suspects::put);
    saved.held().forEach(held::put);
    inARow = saved.inARow();
    hasWorked = saved.hasWorked();
  }

  synchronized Saved saved() {
    return new Saved(suspects.saved(), held.saved(), inARow, hasWorked);
  }

  /**
   * Notes whether a file has an error of any age. A turn does not ask whether it is an open one.
   */
  public synchronized void flushed(Path file, boolean hasErrors) {
    hasWorked = true;
    if (hasErrors) {
      suspects.put(file, true);
    } else {
      suspects.remove(file);
    }
  }

  /** Returns the files that may have open errors. */
  public synchronized List<Path> suspects() {
    return suspects.keys().stream().filter(file -> suspects.get(file).orElseThrow()).toList();
  }

  public synchronized void acquit(Path file) {
    suspects.put(file, false);
  }

  public synchronized void suspectAgain() {
    suspects.keys().forEach(file -> suspects.put(file, true));
  }

  public synchronized void moved(Path from, Path to) {
    suspects.get(from).ifPresent(isSuspect -> suspects.put(to, isSuspect));
  }

  /** Says whether a file was flushed since the last decision. */
  public synchronized boolean hasWorked() {
    return hasWorked;
  }

  /**
   * An error holds if no more of its kind have held in its file, whatever lines they stood on.
   *
   * @param firstName gives the name that a file had before it moved
   */
  public synchronized Decision decide(List<OpenError> errors, UnaryOperator<Path> firstName) {
    Map<String, Integer> counts = new HashMap<>();
    List<OpenError> fresh = new ArrayList<>();
    List<OpenError> familiar = new ArrayList<>();
    for (OpenError error : errors) {
      String kind = Digests.hex(firstName.apply(error.file()) + "\n" + kindOf(error));
      int count = counts.merge(kind, 1, Integer::sum);
      if (count > held.get(kind).orElse(0)) {
        held.put(kind, count);
        fresh.add(error);
      } else {
        familiar.add(error);
      }
    }
    Verdict verdict =
        fresh.isEmpty() ? Verdict.GO_ON : inARow < MAX_IN_A_ROW ? Verdict.HOLD : Verdict.GIVE_UP;
    inARow = verdict == Verdict.HOLD ? inARow + 1 : 0;
    hasWorked = false;
    return new Decision(verdict, Stream.concat(fresh.stream(), familiar.stream()).toList());
  }

  /** Returns what an error keeps while lines around it change. */
  public static String kindOf(OpenError error) {
    return error.tool() + "\n" + new Sighting(error.rule(), error.gist(), "").kind();
  }
}
