package dev.turnfmt.engine.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Comparator.comparingInt;

import dev.turnfmt.engine.text.LineDiff.Hunk;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Picks, from a formatter's changes to a file, those that belong to somebody's edits. It works on
 * any language and encoding.
 */
public final class EditedLines {
  /** How many more unedited lines than edited ones a change may rewrite, to join them up. */
  private static final int SPARE_LINES = 3;

  private static final int MAX_BLANK_RUN = 3;

  /** Pieces of the formatter's work that are applied together or not at all. */
  public static final class Change {
    private final List<Hunk> pieces;

    private Change(List<Hunk> pieces) {
      this.pieces = pieces;
    }
  }

  private final Lines source;
  private final Lines formatted;
  private final BitSet edited = new BitSet();
  private final String lineEnd;

  /** The formatted lines, indented to suit the source. */
  private final List<String> fitted;

  private final List<Change> changes;

  public EditedLines(byte[] beforeEdits, byte[] afterEdits, byte[] formattedInFull) {
    Lines earlier = Lines.of(beforeEdits);
    source = Lines.of(afterEdits);
    formatted = Lines.of(formattedInFull);
    LineDiff.hunks(earlier.texts(), source.texts())
        .forEach(edit -> edited.set(edit.newFrom(), edit.newTo()));
    if (source.mixesLineEnds() && !earlier.mixesLineEnds() && earlier.endedLines() > 0) {
      // An edit that retypes its neighbours may change nothing of them but their ends.
      IntStream.range(0, source.endedLines())
          .filter(line -> !source.end(line).equals(earlier.end(0)))
          .forEach(edited::set);
    }
    lineEnd = usualLineEnd();
    Alignment alignment = new Alignment(source, formatted, edited);
    fitted = Indentation.fit(earlier, source, edited, formatted, alignment.pieces());
    List<Hunk> differing = alignment.pieces().stream().filter(this::differs).toList();
    changes =
        Ties.group(differing, alignment, source, formatted).stream()
            .filter(this::belongsToEdit)
            .map(Change::new)
            .toList();
  }

  /** Returns the changes that touch an edit and little else, from the top down. */
  public List<Change> changes() {
    return changes;
  }

  /** Returns the edited content with these changes. */
  public byte[] with(Collection<Change> chosen) {
    List<Hunk> pieces =
        chosen.stream()
            .flatMap(change -> change.pieces.stream())
            .sorted(comparingInt(Hunk::from).thenComparingInt(Hunk::newFrom))
            .toList();
    StringBuilder result = new StringBuilder(source.mark());
    int done = 0;
    for (Hunk piece : pieces) {
      copy(done, piece.from(), result);
      done = piece.to();
      if (piece.from() == source.size() && lacksLineEnd(result)) {
        result.append(lineEnd);
      }
      List<String> lines = fitted.subList(piece.newFrom(), piece.newTo());
      lines.forEach(line -> result.append(line).append(lineEnd));
      if (!lines.isEmpty() && done == source.size() && endsOpen(piece)) {
        result.setLength(result.length() - lineEnd.length());
      }
    }
    copy(done, source.size(), result);
    return result.toString().getBytes(ISO_8859_1);
  }

  /** Returns those changes that lie nearest to where this content is not the formatted one. */
  public Set<Change> nearestToDifferences(Collection<Change> among, byte[] content) {
    TreeMap<Integer, Change> edges = new TreeMap<>();
    for (Change change : among) {
      for (Hunk piece : change.pieces) {
        IntStream.range(piece.newFrom(), Math.max(piece.newTo(), piece.newFrom() + 1))
            .forEach(line -> edges.put(line, change));
      }
    }
    Set<Change> nearest = new HashSet<>();
    for (Hunk difference : LineDiff.hunks(formatted.texts(), Lines.of(content).texts())) {
      int line = difference.from();
      Stream.of(edges.ceilingEntry(line), edges.floorEntry(line))
          .flatMap(Stream::ofNullable)
          .min(comparingInt(edge -> Math.abs(edge.getKey() - line)))
          .map(Map.Entry::getValue)
          .ifPresent(nearest::add);
    }
    return nearest;
  }

  private boolean differs(Hunk piece) {
    List<String> lines = source.texts().subList(piece.from(), piece.to());
    String end = endsOpen(piece) ? "" : lineEnd;
    return !lines.equals(fitted.subList(piece.newFrom(), piece.newTo()))
        || linesOf(piece).anyMatch(line -> edited.get(line) && !source.end(line).equals(end));
  }

  private boolean belongsToEdit(List<Hunk> pieces) {
    int[] lines = pieces.stream().flatMapToInt(EditedLines::linesOf).toArray();
    if (lines.length == 0) {
      return pieces.stream().anyMatch(piece -> bordersOnEdit(piece.from()));
    }
    long own = IntStream.of(lines).filter(edited::get).count();
    long foreign = lines.length - own;
    return own > 0 && foreign <= own + SPARE_LINES;
  }

  /** Blank lines are added at the end of a run of them, so the run's start counts too. */
  private boolean bordersOnEdit(int position) {
    int above = position - 1;
    while (above > 0
        && above > position - MAX_BLANK_RUN
        && source.isBlank(above)
        && !edited.get(above)) {
      above--;
    }
    return edited.get(position) || (above >= 0 && edited.get(above));
  }

  private boolean endsOpen(Hunk piece) {
    return formatted.endsOpen() && piece.newTo() == formatted.size();
  }

  /** The lines that nobody edited decide, if there are any. */
  private String usualLineEnd() {
    int[] ended = IntStream.range(0, source.endedLines()).toArray();
    int[] unedited = IntStream.of(ended).filter(line -> !edited.get(line)).toArray();
    int[] voters = unedited.length > 0 ? unedited : ended;
    return 2 * IntStream.of(voters).filter(source.crlf()::get).count() > voters.length
        ? "\r\n"
        : "\n";
  }

  private void copy(int from, int to, StringBuilder result) {
    for (int line = from; line < to; line++) {
      result.append(source.text(line)).append(source.end(line));
    }
  }

  private boolean lacksLineEnd(StringBuilder result) {
    return result.length() > source.mark().length() && result.charAt(result.length() - 1) != '\n';
  }

  private static IntStream linesOf(Hunk piece) {
    return IntStream.range(piece.from(), piece.to());
  }
}
