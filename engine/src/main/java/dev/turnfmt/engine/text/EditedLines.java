package dev.turnfmt.engine.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.turnfmt.engine.text.LineDiff.Hunk;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Picks, from a formatter's changes to a file, those that overlap somebody's edits. It works on any
 * encoding.
 */
public final class EditedLines {
  private static final Pattern WHITE_SPACE = Pattern.compile("\\s+");

  private final List<String> edited;
  private final List<String> formatted;
  private final List<Hunk> edits;
  private final List<Hunk> changes;

  public EditedLines(byte[] beforeEdits, byte[] edited, byte[] formatted) {
    this.edited = lines(edited);
    this.formatted = lines(formatted);
    this.edits = LineDiff.hunks(lines(beforeEdits), this.edited);
    this.changes = LineDiff.hunks(this.edited, this.formatted);
  }

  /**
   * Applies as little as possible: a run of changed lines is taken apart where they differ only in
   * white space.
   */
  public byte[] narrowly() {
    return apply(changes.stream().flatMap(this::takeApart).toList());
  }

  /** Applies each run of changed lines whole. */
  public byte[] broadly() {
    return apply(changes);
  }

  private Stream<Hunk> takeApart(Hunk run) {
    List<Hunk> parts = new ArrayList<>();
    int from = run.from();
    int newFrom = run.newFrom();
    for (Hunk inner :
        LineDiff.hunks(
            squeezed(edited, run.from(), run.to()),
            squeezed(formatted, run.newFrom(), run.newTo()))) {
      while (from < run.from() + inner.from()) {
        parts.add(new Hunk(from, ++from, newFrom, ++newFrom));
      }
      parts.add(new Hunk(from, run.from() + inner.to(), newFrom, run.newFrom() + inner.newTo()));
      from = run.from() + inner.to();
      newFrom = run.newFrom() + inner.newTo();
    }
    while (from < run.to()) {
      parts.add(new Hunk(from, ++from, newFrom, ++newFrom));
    }
    return parts.stream();
  }

  private byte[] apply(List<Hunk> candidates) {
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Hunk change : candidates) {
      if (edits.stream().anyMatch(edit -> overlap(change, edit))) {
        edited.subList(done, change.from()).forEach(result::append);
        formatted.subList(change.newFrom(), change.newTo()).forEach(result::append);
        done = change.to();
      }
    }
    edited.subList(done, edited.size()).forEach(result::append);
    return result.toString().getBytes(ISO_8859_1);
  }

  /** Lines that the formatter inserts also count at the edges of an edit. */
  private static boolean overlap(Hunk change, Hunk edit) {
    return change.from() == change.to()
        ? edit.newFrom() <= change.from() && change.from() <= edit.newTo()
        : change.from() < edit.newTo() && edit.newFrom() < change.to();
  }

  private static List<String> squeezed(List<String> lines, int from, int to) {
    return lines.subList(from, to).stream()
        .map(line -> WHITE_SPACE.matcher(line).replaceAll(""))
        .toList();
  }

  private static List<String> lines(byte[] content) {
    return LineDiff.lines(new String(content, ISO_8859_1));
  }
}
