package dev.turnfmt.commands.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** The characters and ranges that a glob lists between brackets. */
public final class CharacterSet implements IntPredicate {
  private record Range(int first, int last) {}

  private final List<Range> ranges;

  private CharacterSet(List<Range> ranges) {
    this.ranges = ranges;
  }

  /** Returns nothing if a range runs backwards. */
  public static Optional<IntPredicate> of(String listed) {
    int[] members = listed.codePoints().toArray();
    List<Range> ranges = new ArrayList<>();
    for (int at = 0; at < members.length; ) {
      int end = at + 2 < members.length && members[at + 1] == '-' ? at + 2 : at;
      if (members[end] < members[at]) {
        return Optional.empty();
      }
      ranges.add(new Range(members[at], members[end]));
      at = end + 1;
    }
    return Optional.of(new CharacterSet(ranges));
  }

  @Override
  public boolean test(int c) {
    for (Range range : ranges) {
      if (range.first() <= c && c <= range.last()) {
        return true;
      }
    }
    return false;
  }
}
