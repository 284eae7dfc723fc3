package dev.turnfmt.engine.text;

import dev.turnfmt.engine.text.LineDiff.Hunk;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds a long common subsequence of two sequences of symbols, in about linear time.
 *
 * <p>Myers' algorithm finds the longest, but takes time with the square of the difference, and
 * java-diff-utils cannot bound it. Here it gets a fixed number of steps. A range that needs more is
 * cut at {@link Anchors}, and one that has none goes on from the furthest point that was reached.
 * With few, the better of the two ways counts.
 */
final class Matching {
  static final int NONE = -1;

  private static final int MAX_STEPS = 200;
  private static final int MAX_CUTS_DEEP = 4;

  private final int[] left;
  private final int[] right;
  private final int[] partners;

  /** For each number of steps, how far along {@code left} each diagonal has come. */
  private final int[][] reach = new int[MAX_STEPS + 1][];

  private Matching(int[] left, int[] right) {
    this.left = left;
    this.right = right;
    this.partners = unmatched(left.length);
  }

  /** Returns for each position in {@code left} its partner's in {@code right}, or {@link #NONE}. */
  static int[] of(int[] left, int[] right) {
    int[] leftShared = positionsShared(left, right);
    int[] rightShared = positionsShared(right, left);
    Matching shared = new Matching(pick(left, leftShared), pick(right, rightShared));
    shared.match(new Hunk(0, leftShared.length, 0, rightShared.length), 0);
    int[] partners = unmatched(left.length);
    for (int at = 0; at < leftShared.length; at++) {
      if (shared.partners[at] != NONE) {
        partners[leftShared[at]] = rightShared[shared.partners[at]];
      }
    }
    return partners;
  }

  private void match(Hunk range, int depth) {
    Hunk rest = advance(range);
    if (rest.isOneSided()) {
      return;
    }
    List<Hunk> anchors = depth < MAX_CUTS_DEEP ? Anchors.in(left, right, range) : List.of();
    if (!Anchors.areFew(anchors, range)) {
      matchBetween(anchors, range, depth);
      return;
    }
    rest = withoutCommonEnd(rest);
    while (!rest.isOneSided()) {
      rest = advance(rest);
    }
    if (!anchors.isEmpty()) {
      int[] uncut = Arrays.copyOfRange(partners, range.from(), range.to());
      matchBetween(anchors, range, depth);
      if (matched(partners, range.from(), range.to()) < matched(uncut, 0, uncut.length)) {
        System.arraycopy(uncut, 0, partners, range.from(), uncut.length);
      }
    }
  }

  private static long matched(int[] partners, int from, int to) {
    return Arrays.stream(partners, from, to).filter(partner -> partner != NONE).count();
  }

  private void matchBetween(List<Hunk> anchors, Hunk range, int depth) {
    Arrays.fill(partners, range.from(), range.to(), NONE);
    int from = range.from();
    int newFrom = range.newFrom();
    for (Hunk anchor : anchors) {
      match(new Hunk(from, anchor.from(), newFrom, anchor.newFrom()), depth + 1);
      partners[anchor.from()] = anchor.newFrom();
      from = anchor.to();
      newFrom = anchor.newTo();
    }
    match(new Hunk(from, range.to(), newFrom, range.newTo()), depth + 1);
  }

  private Hunk withoutCommonEnd(Hunk range) {
    int to = range.to();
    int newTo = range.newTo();
    while (to > range.from() && newTo > range.newFrom() && left[to - 1] == right[newTo - 1]) {
      partners[--to] = --newTo;
    }
    return new Hunk(range.from(), to, range.newFrom(), newTo);
  }

  /** Matches as far as the steps allow, and returns what is left of the range. */
  private Hunk advance(Hunk range) {
    if (range.isOneSided()) {
      return range;
    }
    for (int steps = 0; ; steps++) {
      if (reach[steps] == null) {
        reach[steps] = new int[steps + 1];
      }
      int best = 0;
      long bestProgress = Long.MIN_VALUE;
      for (int dropped = 0; dropped <= steps; dropped++) {
        int x = start(range, steps, dropped);
        int y = rightPosition(range, steps, dropped, x);
        while (x != NONE && x < range.to() && y < range.newTo() && left[x] == right[y]) {
          x++;
          y++;
        }
        reach[steps][dropped] = x;
        // Among equals, the path nearest to the end's diagonal wins.
        long progress = ((long) (x + y) << 32) - Math.abs((range.to() - x) - (range.newTo() - y));
        if (x != NONE && progress > bestProgress) {
          best = dropped;
          bestProgress = progress;
        }
      }
      int x = reach[steps][best];
      int y = rightPosition(range, steps, best, x);
      if (steps == MAX_STEPS || (x == range.to() && y == range.newTo())) {
        retrace(range, steps, best);
        return new Hunk(x, range.to(), y, range.newTo());
      }
    }
  }

  private void retrace(Hunk range, int lastStep, int lastDropped) {
    for (int steps = lastStep, dropped = lastDropped; steps >= 0; steps--) {
      int start = start(range, steps, dropped);
      for (int x = start; x < reach[steps][dropped]; x++) {
        partners[x] = rightPosition(range, steps, dropped, x);
      }
      if (start != afterInsertion(range, steps, dropped)) {
        dropped--;
      }
    }
  }

  /** Returns where a path stands after its last step, if so many of its steps dropped a symbol. */
  private int start(Hunk range, int steps, int dropped) {
    if (steps == 0) {
      return range.from();
    }
    int before = dropped == 0 ? NONE : reach[steps - 1][dropped - 1];
    int afterDrop = before == NONE || before == range.to() ? NONE : before + 1;
    return Math.max(afterDrop, afterInsertion(range, steps, dropped));
  }

  private int afterInsertion(Hunk range, int steps, int dropped) {
    int x = dropped == steps ? NONE : reach[steps - 1][dropped];
    return rightPosition(range, steps, dropped, x) > range.newTo() ? NONE : x;
  }

  private static int rightPosition(Hunk range, int steps, int dropped, int x) {
    return range.newFrom() + (x - range.from()) + steps - 2 * dropped;
  }

  /** A symbol that the other side lacks would only use up steps. */
  private static int[] positionsShared(int[] symbols, int[] other) {
    BitSet present = new BitSet();
    Arrays.stream(other).forEach(present::set);
    return IntStream.range(0, symbols.length).filter(at -> present.get(symbols[at])).toArray();
  }

  private static int[] pick(int[] symbols, int[] positions) {
    return Arrays.stream(positions).map(at -> symbols[at]).toArray();
  }

  private static int[] unmatched(int length) {
    int[] partners = new int[length];
    Arrays.fill(partners, NONE);
    return partners;
  }
}
