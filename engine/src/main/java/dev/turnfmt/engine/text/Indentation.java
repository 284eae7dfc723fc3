package dev.turnfmt.engine.text;

import dev.turnfmt.engine.text.LineDiff.Hunk;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Fits a formatter's lines between lines that keep another indentation. Its own would break a
 * language in which columns have meaning, and mislead a reader of any other.
 */
final class Indentation {
  /** Anything deeper than a continuation line is aligned under something, and counts in columns. */
  private static final int MAX_STEPS_AT_ONCE = 2;

  /** A run of the formatter's lines at one depth, with only deeper lines between them. */
  private static final class Level {
    private final String formatters;
    private final @Nullable Level outer;

    /** What the file has instead, as of the latest line that showed it. */
    private @Nullable String own;

    /** Whether the formatter broke lines here, after which the author's columns mean nothing. */
    private boolean wrapped;

    Level(String formatters, @Nullable Level outer) {
      this.formatters = formatters;
      this.outer = outer;
    }

    /**
     * A directive or a long string stands at the margin without ending a block. It shows in a jump
     * of several levels out, and another back in.
     */
    boolean resumesAt(String indent) {
      Level outermost = this;
      while (outermost.outer != null && outermost.outer.outer != null) {
        outermost = outermost.outer;
      }
      return Math.min(indent.length(), formatters.length()) > outermost.formatters.length();
    }
  }

  private final Lines formatted;
  private final String ownStep;
  private final String formattersStep;

  /** By formatted line, the indentation of the unedited line that starts with the same token. */
  private final Map<Integer, String> unedited = new HashMap<>();

  /** The same for edited lines. */
  private final Map<Integer, String> written = new HashMap<>();

  private Indentation(Lines earlier, Lines formatted) {
    this.formatted = formatted;
    ownStep = usualStep(earlier);
    formattersStep = usualStep(formatted);
  }

  /** Returns every formatted line with the indentation that suits its place in the source. */
  static List<String> fit(
      Lines earlier, Lines source, BitSet edited, Lines formatted, List<Hunk> pieces) {
    Indentation indentation = new Indentation(earlier, formatted);
    for (Hunk piece : pieces) {
      if (!piece.isOneSided() && !source.isBlank(piece.from())) {
        (edited.get(piece.from()) ? indentation.written : indentation.unedited)
            .put(piece.newFrom(), indent(source.text(piece.from())));
      }
    }
    return indentation.fitted();
  }

  private List<String> fitted() {
    List<String> fitted = new ArrayList<>();
    for (Level level : levels()) {
      int line = fitted.size();
      String text = formatted.text(line);
      if (text.isBlank()) {
        fitted.add(text);
      } else {
        level.wrapped |= !unedited.containsKey(line) && !written.containsKey(line);
        level.own =
            unedited.containsKey(line) ? unedited.get(line) : choose(level, written.get(line));
        fitted.add(level.own + text.substring(level.formatters.length()));
      }
    }
    return fitted;
  }

  /** Returns each line's level, which starts out as its first unedited line is indented. */
  private List<Level> levels() {
    List<Level> levels = new ArrayList<>();
    Level margin = new Level("", null);
    Level level = margin;
    Level interrupted = margin;
    for (String text : formatted.texts()) {
      String indent = text.isBlank() ? level.formatters : indent(text);
      if (level.outer == null && interrupted.resumesAt(indent)) {
        level = interrupted;
      } else if (level.outer != null && indent.isEmpty()) {
        interrupted = level;
      }
      while (level.outer != null && !indent.startsWith(level.formatters)) {
        level = level.outer;
      }
      level = indent.equals(level.formatters) ? level : new Level(indent, level);
      level.own = level.own == null ? unedited.get(levels.size()) : level.own;
      levels.add(level);
    }
    return levels;
  }

  /**
   * Where the file has its own ways the formatter is no guide to them, so the author's choice
   * stands if it is deeper than the enclosing line.
   */
  private String choose(Level level, @Nullable String authors) {
    String enclosing = level.outer == null || level.outer.own == null ? "" : level.outer.own;
    String expected = level.own == null ? enclosing + further(level, enclosing) : level.own;
    return authors != null
            && !level.wrapped
            && !expected.equals(level.formatters)
            && authors.length() > enclosing.length()
        ? authors
        : expected;
  }

  /** Returns what sets a level off from the enclosing one, in the file's own steps. */
  private String further(Level level, String enclosing) {
    String further =
        level.formatters.substring(level.outer == null ? 0 : level.outer.formatters.length());
    String step = enclosing.endsWith("\t") ? "\t" : ownStep;
    boolean aligned =
        further.startsWith(" ") && further.length() > MAX_STEPS_AT_ONCE * formattersStep.length();
    return aligned || step.isEmpty() || formattersStep.isEmpty()
        ? further
        : further.replace(formattersStep, step);
  }

  /** Returns what most often indents a line further than the one above; empty if nothing does. */
  private static String usualStep(Lines lines) {
    Map<String, Integer> steps = new TreeMap<>();
    String above = "";
    for (String line : lines.texts()) {
      String indent = indent(line);
      // The stars of a block comment stand one column further in.
      if (!line.isBlank() && !line.startsWith("*", indent.length())) {
        if (indent.length() > above.length() && indent.startsWith(above)) {
          steps.merge(indent.substring(above.length()), 1, Integer::sum);
        }
        above = indent;
      }
    }
    return steps.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse("");
  }

  private static String indent(String line) {
    int end = 0;
    while (end < line.length() && (line.charAt(end) == ' ' || line.charAt(end) == '\t')) {
      end++;
    }
    return line.substring(0, end);
  }
}
