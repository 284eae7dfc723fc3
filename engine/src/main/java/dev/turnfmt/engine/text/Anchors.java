package dev.turnfmt.engine.text;

import dev.turnfmt.engine.text.LineDiff.Hunk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Finds places where two sequences surely correspond: a run of symbols that occurs once in each.
 * Repetitive text needs longer runs than one.
 */
final class Anchors {
  private static final int[] RUN_LENGTHS = {1, 4, 32};
  private static final int MAX_MEAN_DISTANCE = 64;

  private static final int POSITION_BITS = 26;
  private static final long POSITION_MASK = (1L << POSITION_BITS) - 1;
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private Anchors() {}

  /** Returns pairs of equal symbols, in the order of both sequences. */
  static List<Hunk> in(int[] left, int[] right, Hunk range) {
    List<Hunk> best = List.of();
    for (int length : RUN_LENGTHS) {
      if (areFew(best, range)) {
        List<Hunk> found = longestRising(uniquePartners(left, right, range, length), range.from());
        best = found.size() > best.size() ? found : best;
      }
    }
    return best;
  }

  /** A few anchors in a long range may be chance, or all that moved in it. */
  static boolean areFew(List<Hunk> anchors, Hunk range) {
    int shorter = Math.min(range.to() - range.from(), range.newTo() - range.newFrom());
    return anchors.size() <= shorter / MAX_MEAN_DISTANCE;
  }

  private static int[] uniquePartners(int[] left, int[] right, Hunk range, int length) {
    long[] leftRuns = sortedRuns(left, range.from(), range.to(), length);
    long[] rightRuns = sortedRuns(right, range.newFrom(), range.newTo(), length);
    int[] partners = new int[range.to() - range.from()];
    Arrays.fill(partners, Matching.NONE);
    for (int at = 0, other = 0; at < leftRuns.length && other < rightRuns.length; ) {
      int order = Long.compare(hash(leftRuns[at]), hash(rightRuns[other]));
      if (order == 0 && isUnique(leftRuns, at) && isUnique(rightRuns, other)) {
        int offset = (int) (leftRuns[at] & POSITION_MASK);
        int partner = range.newFrom() + (int) (rightRuns[other] & POSITION_MASK);
        partners[offset] = left[range.from() + offset] == right[partner] ? partner : Matching.NONE;
      }
      at += order <= 0 ? 1 : 0;
      other += order >= 0 ? 1 : 0;
    }
    return partners;
  }

  /** Packs each run's hash above its offset. */
  private static long[] sortedRuns(int[] symbols, int from, int to, int length) {
    long[] runs = new long[Math.max(0, to - from - length + 1)];
    for (int offset = 0; offset < runs.length; offset++) {
      long hash = 0;
      for (int at = from + offset; at < from + offset + length; at++) {
        hash = (Long.rotateLeft(hash, 29) + symbols[at] + 1) * MIXER;
      }
      runs[offset] = (hash & ~POSITION_MASK) | (offset & POSITION_MASK);
    }
    Arrays.sort(runs);
    return runs;
  }

  private static long hash(long run) {
    return run >> POSITION_BITS;
  }

  private static boolean isUnique(long[] runs, int at) {
    return (at == 0 || hash(runs[at - 1]) != hash(runs[at]))
        && (at + 1 == runs.length || hash(runs[at + 1]) != hash(runs[at]));
  }

  /** Patience sorting. */
  private static List<Hunk> longestRising(int[] partners, int from) {
    int[] tops = new int[partners.length];
    int[] topOffsets = new int[partners.length];
    int[] previous = new int[partners.length];
    int piles = 0;
    for (int offset = 0; offset < partners.length; offset++) {
      int pile = -1 - Arrays.binarySearch(tops, 0, piles, partners[offset]);
      if (partners[offset] != Matching.NONE && pile >= 0) {
        tops[pile] = partners[offset];
        topOffsets[pile] = offset;
        previous[offset] = pile == 0 ? Matching.NONE : topOffsets[pile - 1];
        piles = Math.max(piles, pile + 1);
      }
    }
    List<Hunk> rising = new ArrayList<>();
    int last = piles == 0 ? Matching.NONE : topOffsets[piles - 1];
    for (int offset = last; offset != Matching.NONE; offset = previous[offset]) {
      rising.add(
          new Hunk(from + offset, from + offset + 1, partners[offset], partners[offset] + 1));
    }
    Collections.reverse(rising);
    return rising;
  }
}
