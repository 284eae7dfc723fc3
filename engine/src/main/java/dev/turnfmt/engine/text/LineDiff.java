package dev.turnfmt.engine.text;

import static java.util.Objects.requireNonNull;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.Change;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import com.github.difflib.patch.Patch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Compares texts line by line. Myers' algorithm takes time with the square of the difference, so
 * long texts are first cut at lines that occur once in each.
 */
public final class LineDiff {
  private static final int MAX_MYERS_LINES = 3000;
  private static final int MAX_CUTS_DEEP = 40;

  /** Lines {@code [from, to)} of the old text became lines {@code [newFrom, newTo)} of the new. */
  public record Hunk(int from, int to, int newFrom, int newTo) {}

  private final List<String> before;
  private final List<String> after;
  private final List<Hunk> hunks = new ArrayList<>();

  private LineDiff(List<String> before, List<String> after) {
    this.before = before;
    this.after = after;
  }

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
    LineDiff diff = new LineDiff(before, after);
    diff.compare(new Hunk(0, before.size(), 0, after.size()), 0);
    return diff.hunks;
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

  private void compare(Hunk range, int depth) {
    Hunk core = trim(range);
    int oldCount = core.to() - core.from();
    int newCount = core.newTo() - core.newFrom();
    if (oldCount + newCount <= MAX_MYERS_LINES) {
      List<String> old = before.subList(core.from(), core.to());
      List<String> now = after.subList(core.newFrom(), core.newTo());
      for (AbstractDelta<String> delta : DiffUtils.diff(old, now).getDeltas()) {
        int from = core.from() + delta.getSource().getPosition();
        int newFrom = core.newFrom() + delta.getTarget().getPosition();
        int to = from + delta.getSource().size();
        hunks.add(new Hunk(from, to, newFrom, newFrom + delta.getTarget().size()));
      }
      return;
    }
    Optional<Hunk> anchor = depth < MAX_CUTS_DEEP ? middleAnchor(core) : Optional.empty();
    anchor.ifPresentOrElse(
        line -> {
          compare(new Hunk(core.from(), line.from(), core.newFrom(), line.newFrom()), depth + 1);
          compare(new Hunk(line.to(), core.to(), line.newTo(), core.newTo()), depth + 1);
        },
        () -> hunks.add(core));
  }

  private Hunk trim(Hunk range) {
    int shorter = Math.min(range.to() - range.from(), range.newTo() - range.newFrom());
    int head = 0;
    while (head < shorter
        && before.get(range.from() + head).equals(after.get(range.newFrom() + head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && before.get(range.to() - 1 - tail).equals(after.get(range.newTo() - 1 - tail))) {
      tail++;
    }
    return new Hunk(
        range.from() + head, range.to() - tail, range.newFrom() + head, range.newTo() - tail);
  }

  private Optional<Hunk> middleAnchor(Hunk range) {
    Map<String, Integer> inOld = uniqueLines(before, range.from(), range.to());
    Map<String, Integer> inNew = uniqueLines(after, range.newFrom(), range.newTo());
    inOld.keySet().retainAll(inNew.keySet());
    return inOld.entrySet().stream()
        .skip(inOld.size() / 2)
        .findFirst()
        .map(
            line -> {
              int newAt = requireNonNull(inNew.get(line.getKey()));
              return new Hunk(line.getValue(), line.getValue() + 1, newAt, newAt + 1);
            });
  }

  private static Map<String, Integer> uniqueLines(List<String> lines, int from, int to) {
    Map<String, Integer> positions = new LinkedHashMap<>();
    for (int at = from; at < to; at++) {
      positions.merge(lines.get(at), at, (first, repeated) -> -1);
    }
    positions.values().removeIf(position -> position < 0);
    return positions;
  }
}
