package dev.turnfmt.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.Locale;

/**
 * Makes text fit for a terminal or a model, by spelling out each character that could move the
 * cursor, start a line or reorder one. The escapes are JSON's, so JSON keeps its meaning. A
 * backslash stays as it is, so a second pass changes nothing.
 */
public final class Visible {
  /** Unicode's separators of lines and paragraphs, and its controls of writing direction. */
  private static final int[][] LAYOUT_CONTROLS = {
    {0x061C, 0x061C}, {0x200E, 0x200F}, {0x2028, 0x202E}, {0x2066, 0x2069}
  };

  private Visible() {}

  /** Escapes a name, or whatever else must stay on one line. */
  public static String line(String text) {
    return escape(text, "");
  }

  /** Escapes a text, but keeps its lines and tabs. */
  public static String text(String text) {
    return escape(text.replace("\r\n", "\n"), "\n\t");
  }

  /** Escapes one entry of a list. Its later lines are indented, so none passes for the next. */
  public static String entry(String text) {
    return text(text).replaceAll("\n(?=\\S)", "\n  ");
  }

  /**
   * Escapes a {@linkplain #patch patch}. Carriage returns show only if some lines have none,
   * because then they may be the change.
   */
  public static String diff(String patch) {
    String hunks = patch.substring(patch.indexOf("\n@@") + 1);
    for (int start = 0, end; (end = hunks.indexOf('\n', start)) >= 0; start = end + 1) {
      boolean isContent = " +-".indexOf(hunks.charAt(start)) >= 0;
      boolean lacksEnd = hunks.startsWith("\\", end + 1);
      if (isContent && !lacksEnd && hunks.charAt(end - 1) != '\r') {
        return escape(patch, "\n\t");
      }
    }
    return text(patch);
  }

  /** Quotes the name in a file's unified diff as git does, if need be, so that it still applies. */
  public static String patch(String path, String diff) {
    String heading = "--- a/" + path + "\n+++ b/" + path + "\n";
    if (line(path).equals(path) || !diff.startsWith(heading)) {
      return diff;
    }
    StringBuilder name = new StringBuilder();
    for (int c : path.codePoints().toArray()) {
      if (isControl(c) || c == '"' || c == '\\') {
        for (byte part : Character.toString(c).getBytes(UTF_8)) {
          name.append(String.format(Locale.ROOT, "\\%03o", part & 0xFF));
        }
      } else {
        name.appendCodePoint(c);
      }
    }
    return "--- \"a/" + name + "\"\n+++ \"b/" + name + "\"\n" + diff.substring(heading.length());
  }

  private static String escape(String text, String kept) {
    StringBuilder shown = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      if (isControl(c) && kept.indexOf(c) < 0) {
        shown.append(spelt((char) c));
      } else {
        shown.appendCodePoint(c);
      }
    }
    return shown.toString();
  }

  private static String spelt(char c) {
    return switch (c) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> "\\u" + HexFormat.of().toHexDigits(c);
    };
  }

  /** Half a surrogate pair counts too, because UTF-8 cannot carry it. */
  private static boolean isControl(int c) {
    for (int[] range : LAYOUT_CONTROLS) {
      if (range[0] <= c && c <= range[1]) {
        return true;
      }
    }
    return Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE;
  }
}
