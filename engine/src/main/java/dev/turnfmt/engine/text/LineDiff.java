package dev.turnfmt.engine.text;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.Change;
import com.github.difflib.patch.DeltaType;
import com.github.difflib.patch.Patch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Compares texts line by line, in about linear time. */
public final class LineDiff {
  /** Lines {@code [from, to)} of the old text became lines {@code [newFrom, newTo)} of the new. */
  public record Hunk(int from, int to, int newFrom, int newTo) {
    boolean isOneSided() {
      return from == to || newFrom == newTo;
    }

    private Hunk raised(int lines) {
      return new Hunk(from - lines, to - lines, newFrom - lines, newTo - lines);
    }
  }

  private LineDiff() {}

  /** Splits a text into lines that keep their ends. */
  public static List<String> lines(String text) {
    List<String> lines = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int newline = text.indexOf('\n', start);
      int end = newline < 0 ? text.length() : newline + 1;
      lines.add(text.substring(start, end));
      start = end;
    }
    return lines;
  }

  public static List<Hunk> hunks(List<String> before, List<String> after) {
    Symbols symbols = new Symbols(0);
    int[] partners = Matching.of(symbols.of(before), symbols.of(after));
    List<Hunk> hunks = new ArrayList<>();
    for (int at = 0, from = 0, newFrom = 0; at <= partners.length; at++) {
      int partner = at == partners.length ? after.size() : partners[at];
      if (partner != Matching.NONE) {
        if (from < at || newFrom < partner) {
          add(new Hunk(from, at, newFrom, partner), hunks, before, after);
        }
        from = at + 1;
        newFrom = partner + 1;
      }
    }
    return hunks;
  }

  /**
   * Lines that were only added or only removed can often be placed higher up as well. They join the
   * hunk above if they reach it, and else begin after a blank line, as a block does.
   */
  private static void add(Hunk hunk, List<Hunk> hunks, List<String> before, List<String> after) {
    boolean added = hunk.from() == hunk.to();
    List<String> lines = added ? after : before;
    int start = added ? hunk.newFrom() : hunk.from();
    int end = added ? hunk.newTo() : hunk.to();
    int room = hunk.from() - (hunks.isEmpty() ? 0 : hunks.get(hunks.size() - 1).to());
    int play = 0;
    while (hunk.isOneSided()
        && play < room
        && lines.get(start - play - 1).equals(lines.get(end - play - 1))) {
      play++;
    }
    if (play == room && !hunks.isEmpty()) {
      Hunk above = hunks.remove(hunks.size() - 1);
      hunks.add(new Hunk(above.from(), hunk.to() - play, above.newFrom(), hunk.newTo() - play));
    } else {
      IntStream rises = IntStream.rangeClosed(0, play);
      hunks.add(
          hunk.raised(
              rises
                  .filter(rise -> rise == start || lines.get(start - rise - 1).isBlank())
                  .findFirst()
                  .orElse(0)));
    }
  }

  /** Returns a diff that {@code patch -p1} can apply. */
  public static String unified(String path, String oldText, String newText, int context) {
    List<String> before = lines(oldText);
    List<String> after = lines(newText);
    List<Change> changes = hunks(before, after).stream().map(LineDiff::change).toList();
    List<String> rows =
        UnifiedDiffUtils.generateUnifiedDiff(
            "a/" + path, "b/" + path, before, Patch.generate(before, after, changes), context);
    StringBuilder diff = new StringBuilder();
    for (int at = 0; at < rows.size(); at++) {
      String row = rows.get(at);
      boolean heading = at < 2 || row.startsWith("@@");
      diff.append(row)
          .append(heading ? "\n" : row.endsWith("\n") ? "" : "\n\\ No newline at end of file\n");
    }
    return diff.toString();
  }

  private static Change change(Hunk hunk) {
    DeltaType type =
        hunk.from() == hunk.to()
            ? DeltaType.INSERT
            : hunk.newFrom() == hunk.newTo() ? DeltaType.DELETE : DeltaType.CHANGE;
    return new Change(type, hunk.from(), hunk.to(), hunk.newFrom(), hunk.newTo());
  }
}
