package dev.turnfmt.cli.hook;

import java.util.ArrayList;
import java.util.List;

/** Texts that wait to be delivered. What does not fit in one answer waits for the next. */
final class Untold {
  /** Past this many answers' worth, nobody is listening, and the oldest go. */
  private static final int MAX_ANSWERS = 16;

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
