package dev.turnfmt.engine.lint;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import dev.turnfmt.engine.report.Tally;
import dev.turnfmt.engine.text.LineDiff;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Tells a file's new findings from those that it had before. */
public final class LintDelta {
  /** What makes a finding look familiar, the weakest sign first. */
  private static final List<Function<Sighting, ?>> LIKENESSES =
      List.of(Sighting::message, seen -> List.of(seen.kind(), seen.lineText()), seen -> seen);

  private LintDelta() {}

  /**
   * Returns the new findings, in their order. Each earlier one accounts for one of its kind,
   * wherever that stands now. Where that leaves a choice, the old ones are those on a line that
   * reads as before, then those with the same numbers, then those that the diff leaves alone.
   */
  public static List<Tally.Finding> added(
      List<Sighting> before, List<Tally.Finding> after, List<LineDiff.Hunk> diff) {
    BitSet edited = new BitSet();
    diff.forEach(hunk -> edited.set(hunk.newFrom() + 1, hunk.newTo() + 1));
    List<Tally.Finding> oldestFirst = new ArrayList<>(after);
    oldestFirst.sort(comparing(each -> edited.get(each.diagnostic().line())));
    for (Function<Sighting, ?> likeness : LIKENESSES) {
      Set<Tally.Finding> familiar = matched(before, oldestFirst, likeness);
      oldestFirst.sort(comparing(each -> !familiar.contains(each)));
    }
    Set<Tally.Finding> old = matched(before, oldestFirst, Sighting::kind);
    return after.stream().filter(finding -> !old.contains(finding)).toList();
  }

  /** Says whether each finding was seen before, word for word and on a line that reads the same. */
  static boolean allSeen(List<Sighting> before, List<Tally.Finding> after) {
    return matched(before, after, Function.identity()).containsAll(after);
  }

  /** Lets each earlier finding match the first later one with its key. */
  private static Set<Tally.Finding> matched(
      List<Sighting> before, List<Tally.Finding> after, Function<Sighting, ?> key) {
    Map<Object, Integer> open = new HashMap<>();
    before.forEach(sighting -> open.merge(key.apply(sighting), 1, Integer::sum));
    return after.stream()
        .filter(each -> open.merge(key.apply(Sighting.of(each)), -1, Integer::sum) >= 0)
        .collect(toSet());
  }
}
