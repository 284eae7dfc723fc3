package dev.turnfmt.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;

/**
 * Reads a shell's environment from what its {@code export -p} prints. That starts no program, and
 * unlike {@code env} it quotes a value that has several lines.
 */
final class Exports {
  private static final String ESCAPE_LETTERS = "abeEfnrtv";
  private static final String ESCAPED = "\7\b\33\33\f\n\r\t\13";

  private final byte[] text;
  private final ByteArrayOutputStream word = new ByteArrayOutputStream();
  private int at;

  private Exports(byte[] text) {
    this.text = text;
  }

  static Map<String, String> parse(byte[] text) {
    Map<String, String> variables = new HashMap<>();
    Exports exports = new Exports(text);
    while (exports.at < text.length) {
      String word = exports.nextWord();
      int equals = word.indexOf('=');
      if (equals > 0) {
        variables.put(word.substring(0, equals), word.substring(equals + 1));
      }
    }
    return variables;
  }

  private String nextWord() {
    word.reset();
    for (int next = take(); next >= 0 && next != ' ' && next != '\n'; next = take()) {
      if (next == '\'') {
        singleQuoted();
      } else if (next == '"') {
        doubleQuoted();
      } else if (next == '$' && peek() == '\'') {
        take();
        dollarQuoted();
      } else {
        word.write(next == '\\' ? take() : next);
      }
    }
    return word.toString(UTF_8);
  }

  private void singleQuoted() {
    int start = at;
    while (at < text.length && text[at] != '\'') {
      at++;
    }
    word.write(text, start, at - start);
    take();
  }

  private void doubleQuoted() {
    for (int next = take(); next >= 0 && next != '"'; next = take()) {
      word.write(next == '\\' && "\"\\$`".indexOf(peek()) >= 0 ? take() : next);
    }
  }

  private void dollarQuoted() {
    for (int next = take(); next >= 0 && next != '\''; next = take()) {
      word.write(next == '\\' ? escaped() : next);
    }
  }

  private int escaped() {
    if (Character.digit(peek(), 8) >= 0) {
      return number(8, 3);
    }
    int letter = take();
    int known = ESCAPE_LETTERS.indexOf(letter);
    return letter == 'x' ? number(16, 2) : known < 0 ? letter : ESCAPED.charAt(known);
  }

  private int number(int radix, int maxDigits) {
    int value = 0;
    for (int digits = 0; digits < maxDigits && Character.digit(peek(), radix) >= 0; digits++) {
      value = value * radix + Character.digit(take(), radix);
    }
    return value;
  }

  private int peek() {
    return at < text.length ? Byte.toUnsignedInt(text[at]) : -1;
  }

  private int take() {
    return at < text.length ? Byte.toUnsignedInt(text[at++]) : -1;
  }
}
