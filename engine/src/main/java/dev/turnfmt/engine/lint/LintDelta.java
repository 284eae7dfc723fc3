package dev.turnfmt.engine.lint;

import static java.util.Comparator.comparing;

import dev.turnfmt.engine.report.Tally;
import dev.turnfmt.engine.text.LineDiff;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells a file's new findings from those that it had before. */
final class LintDelta {
  private LintDelta() {}

  /**
   * Returns the new findings, in their order. Each earlier one accounts for one of the same rule
   * and message, wherever that stands now. Where that leaves a choice, the old ones are those on a
   * line that reads as before, and then those on a line that the diff leaves alone.
   */
  static List<Tally.Finding> added(
      List<Sighting> before, List<Tally.Finding> after, List<LineDiff.Hunk> diff) {
    Set<Sighting> familiar = new HashSet<>(before);
    BitSet edited = new BitSet();
    diff.forEach(hunk -> edited.set(hunk.newFrom() + 1, hunk.newTo() + 1));
    Map<List<String>, Integer> unclaimed = new HashMap<>();
    before.forEach(sighting -> unclaimed.merge(sighting.kind(), 1, Integer::sum));
    Set<Tally.Finding> old = new HashSet<>();
    for (Tally.Finding finding :
        after.stream()
            .sorted(
                comparing((Tally.Finding each) -> !familiar.contains(Sighting.of(each)))
                    .thenComparing(each -> edited.get(each.diagnostic().line())))
            .toList()) {
      if (unclaimed.merge(Sighting.of(finding).kind(), -1, Integer::sum) >= 0) {
        old.add(finding);
      }
    }
    return after.stream().filter(finding -> !old.contains(finding)).toList();
  }
}
