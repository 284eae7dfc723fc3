package dev.turnfmt.engine.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.platform.Visible;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tail of a tool's output, fit to show. */
public final class Excerpt {
  private static final Pattern ESCAPES =
      Pattern.compile(
          "\\e\\[[0-?]*[ -/]*[@-~]|\\e\\][^\\a\\e\\n"
              + "]*(?:\\a|\\e\\\\)|\\e[(][A-Z]|[\\x00-\\x08\\x0B-\\x1F\\x7F]");
  private static final Pattern EARLIER_CUT =
      Pattern.compile("\\.\\.\\. \\(truncated, (\\d{1,18}) earlier (lines|bytes)\\)\n");

  private Excerpt() {}

  /** Returns the {@linkplain #plain plain} start of a plugin's words. */
  public static String head(String text, int characters) {
    return plain(text.length() > characters ? text.substring(0, characters) + "…" : text);
  }

  /** Removes colours and other control codes. */
  public static String plain(String output) {
    return ESCAPES.matcher(output).replaceAll("");
  }

  /**
   * Returns at most so many lines and bytes, under a line that says what was cut, in this or an
   * earlier cut.
   */
  public static String of(String output, int maxLines, int maxBytes) {
    Matcher earlier = EARLIER_CUT.matcher(output);
    boolean wasCut = earlier.lookingAt();
    long cutBefore = wasCut ? Long.parseLong(earlier.group(1)) : 0;
    String earlierUnit = wasCut ? earlier.group(2) : "";
    String text =
        Visible.text(plain(output.substring(wasCut ? earlier.end() : 0)))
            .stripTrailing()
            .replaceFirst("^\n+", "");
    int start = text.length() + 1;
    for (int kept = 0; kept < maxLines && start > 0; kept++) {
      start = text.lastIndexOf('\n', start - 2) + 1;
    }
    String tail = text.substring(Math.min(start, text.length()));
    byte[] bytes = tail.getBytes(UTF_8);
    if (bytes.length > maxBytes) {
      int from = bytes.length - maxBytes;
      while (from < bytes.length && (bytes[from] & 0xC0) == 0x80) {
        from++;
      }
      long cutBytes =
          (earlierUnit.equals("bytes") ? cutBefore : 0)
              + text.getBytes(UTF_8).length
              - bytes.length
              + from;
      return under(cutBytes, "bytes", new String(bytes, from, bytes.length - from, UTF_8));
    }
    long cutLines = text.substring(0, text.length() - tail.length()).lines().count();
    if (cutLines > 0) {
      return under(cutLines + (earlierUnit.equals("lines") ? cutBefore : 0), "lines", tail);
    }
    return wasCut ? under(cutBefore, earlierUnit, tail) : tail;
  }

  private static String under(long count, String unit, String tail) {
    return ("... (truncated, " + count + " earlier " + unit + ")\n" + tail).stripTrailing();
  }
}
