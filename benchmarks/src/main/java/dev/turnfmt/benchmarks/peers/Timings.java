package dev.turnfmt.benchmarks.peers;

import dev.turnfmt.benchmarks.Quantity;
import dev.turnfmt.benchmarks.Result;
import java.util.ArrayList;
import java.util.List;

/** The times of two sides, round by round. */
final class Timings {
  private final List<Double> ours = new ArrayList<>();
  private final List<Double> theirs = new ArrayList<>();

  void add(double ourNanos, double theirNanos) {
    ours.add(ourNanos);
    theirs.add(theirNanos);
  }

  Result medians(String label) {
    return Result.of(label, median(ours)).against(median(theirs));
  }

  private static Quantity median(List<Double> times) {
    List<Double> sorted = times.stream().sorted().toList();
    return Quantity.nanos(
        (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2);
  }
}
