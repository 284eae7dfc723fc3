package dev.turnfmt.cli.hook;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.List;

/** Texts that wait to be delivered. What does not fit in one answer waits for the next. */
final class Untold {
  /** Past this many answers' worth, nobody is listening, and the oldest go. */
  private static final int MAX_ANSWERS = 16;

  private static final String CUT = "\n... (truncated)";

  private final int maxCharacters;
  private final String separator;
  private final List<String> texts = new ArrayList<>();

  Untold(int maxCharacters, String separator) {
    this.maxCharacters = maxCharacters;
    this.separator = separator;
  }

  void add(String text) {
    texts.remove(text);
    texts.add(text);
    while (texts.size() > 1 && join(texts).length() > MAX_ANSWERS * maxCharacters) {
      texts.remove(0);
    }
  }

  List<String> texts() {
    return List.copyOf(texts);
  }

  /** Returns the newest text, and as many older ones as fit in an answer with it. */
  List<String> next() {
    List<String> chosen = new ArrayList<>();
    int room = maxCharacters;
    for (int at = texts.size() - 1; at >= 0; at--) {
      String text = texts.get(at);
      if (chosen.isEmpty() || text.length() <= room) {
        chosen.add(0, text);
        room -= text.length() + separator.length();
      }
    }
    return chosen;
  }

  /**
   * Joins all texts so that one of them comes last and whole. The others lose their ends if need
   * be.
   */
  String joinAllBefore(String last, int maxTotal) {
    List<String> others = new ArrayList<>(texts);
    others.remove(last);
    List<String> shortestFirst = others.stream().sorted(comparingInt(String::length)).toList();
    int room = maxTotal - last.length();
    int left = others.size();
    for (String text : shortestFirst) {
      int share = room / left-- - separator.length();
      String fitted = text.length() <= share ? text : cut(text, share);
      others.set(others.indexOf(text), fitted);
      room -= fitted.isEmpty() ? 0 : fitted.length() + separator.length();
    }
    others.removeIf(String::isEmpty);
    others.add(last);
    return join(others);
  }

  /** Keeps whole lines. */
  private static String cut(String text, int maxCharacters) {
    int lineEnd = text.lastIndexOf('\n', maxCharacters - CUT.length());
    return lineEnd < 0 ? "" : text.substring(0, lineEnd) + CUT;
  }

  String join(List<String> some) {
    return String.join(separator, some);
  }

  boolean isEmpty() {
    return texts.isEmpty();
  }

  void strikeOut(List<String> told) {
    texts.removeAll(told);
  }
}
