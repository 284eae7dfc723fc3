package dev.turnfmt.benchmarks;

/** How long to measure. */
public enum Effort {
  /** Just enough to show that a benchmark works. */
  QUICK,
  FULL;

  /** Chooses between the amount for a real measurement and that for a quick run. */
  public int pick(int full, int quick) {
    return this == FULL ? full : quick;
  }
}
