package dev.turnfmt.engine.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * What a formatter leaves of a text in any language: its words and marks, whatever the white space,
 * the letter case and the kind of quote. A mark's symbol is its character.
 */
final class Tokens {
  static final int FIRST_WORD = 128;

  private final int[] symbols;
  private final int[] lineStarts;

  /** Takes the symbols of each line in turn. */
  Tokens(int lines, IntFunction<IntStream> symbolsOfLine) {
    lineStarts = new int[lines + 1];
    IntStream.Builder all = IntStream.builder();
    for (int line = 0; line < lines; line++) {
      int[] found = symbolsOfLine.apply(line).toArray();
      Arrays.stream(found).forEach(all);
      lineStarts[line + 1] = lineStarts[line] + found.length;
    }
    symbols = all.build().toArray();
  }

  static Tokens of(Lines lines, Symbols words) {
    return new Tokens(lines.size(), line -> split(lines.text(line), words));
  }

  private static IntStream split(String text, Symbols words) {
    IntStream.Builder symbols = IntStream.builder();
    for (int at = 0; at < text.length(); ) {
      int start = at;
      char first = text.charAt(at++);
      if (isInWord(first)) {
        while (at < text.length() && isInWord(text.charAt(at))) {
          at++;
        }
        symbols.add(words.of(text.substring(start, at).toLowerCase(Locale.ROOT)));
      } else if (first > ' ') {
        symbols.add(first == '\'' ? '"' : first);
      }
    }
    return symbols.build();
  }

  private static boolean isInWord(char character) {
    return character >= FIRST_WORD || Character.isLetterOrDigit(character);
  }

  static boolean isWord(int symbol) {
    return symbol >= FIRST_WORD;
  }

  int[] symbols() {
    return symbols;
  }

  int lines() {
    return lineStarts.length - 1;
  }

  IntStream inLines(int from, int to) {
    return Arrays.stream(symbols, lineStarts[from], lineStarts[to]);
  }

  /** Returns the line of a token, which is {@code from} or a later one. */
  int lineOf(int token, int from) {
    int line = from;
    while (lineStarts[line + 1] <= token) {
      line++;
    }
    return line;
  }
}
