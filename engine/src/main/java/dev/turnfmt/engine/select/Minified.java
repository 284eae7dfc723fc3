package dev.turnfmt.engine.select;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Set;

/**
 * Tells a minifier's output from code that is merely dense. A long line is not enough: people write
 * long strings and tables of data, and put spaces between the rest.
 */
final class Minified {
  private static final Set<String> SCRIPTS = Set.of("js", "mjs", "cjs");
  private static final int HEAD_BYTES = 16 << 10;
  private static final int LONG_LINE = 1000;
  private static final int MIN_CHARACTERS_PER_SPACE = 14;
  private static final int MAX_CHARACTERS_PER_STATEMENT = 100;

  private Minified() {}

  static boolean is(String extension, ByteBuffer content) {
    boolean script = SCRIPTS.contains(extension);
    if (!script && !extension.equals("css")) {
      return false;
    }
    int limit = Math.min(content.limit(), HEAD_BYTES);
    int start = startOfLongLine(content, limit);
    if (start < 0) {
      return false;
    }
    // From that line on, because a person's file goes on with ordinary ones.
    byte[] rest = new byte[limit - start];
    content.get(start, rest);
    String code = withoutStrings(new String(rest, ISO_8859_1));
    return code.length() >= LONG_LINE / 2
        && count(code, " \t\n") * MIN_CHARACTERS_PER_SPACE < code.length()
        && count(code, ";{}") * MAX_CHARACTERS_PER_STATEMENT > code.length()
        && (!script || code.lines().anyMatch(Minified::isLongWithFunction));
  }

  /** A long regex is as dense as minified code, but declares nothing. */
  private static boolean isLongWithFunction(String line) {
    return line.length() >= LONG_LINE / 2 && (line.contains("function") || line.contains("=>"));
  }

  /** Leaps ahead and looks back for a line end, so that it reads little of an ordinary file. */
  private static int startOfLongLine(ByteBuffer content, int limit) {
    for (int start = 0; start + LONG_LINE < limit; ) {
      int at = start + LONG_LINE;
      while (at >= start && content.get(at) != '\n') {
        at--;
      }
      if (at < start) {
        return start;
      }
      start = at + 1;
    }
    return -1;
  }

  private static String withoutStrings(String text) {
    StringBuilder code = new StringBuilder();
    char quote = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '\\') {
        at++;
      } else if (quote == 0) {
        code.append(c);
        quote = c == '"' || c == '\'' || c == '`' ? c : 0;
      } else if (c == quote || (c == '\n' && quote != '`')) {
        quote = 0;
      }
    }
    return code.toString();
  }

  private static long count(String text, String characters) {
    return text.chars().filter(c -> characters.indexOf(c) >= 0).count();
  }
}
