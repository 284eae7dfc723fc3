package dev.turnfmt.api;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

/**
 * A file's text without its byte order mark and with {@code \n} for each CRLF, and the way back.
 */
final class PlainText {
  private static final String MARK = "\uFEFF";
  private static final String LF = "\n";
  private static final String CRLF = "\r\n";

  private final String mark;
  private final String body;
  private final String text;

  PlainText(String raw) {
    mark = raw.startsWith(MARK) ? MARK : "";
    body = raw.substring(mark.length());
    text = body.replace(CRLF, LF);
  }

  String text() {
    return text;
  }

  /** Gives a formatter's result the file's mark and line ends. */
  String restore(String formatted) {
    requireNonNull(formatted, "the formatter returned null");
    if (formatted.equals(text)) {
      return mark + body;
    }
    String ended = body.contains(CRLF) ? withLineEnds(formatted) : formatted;
    return ended.startsWith(MARK) && !text.startsWith(MARK) ? ended : mark + ended;
  }

  private String withLineEnds(String result) {
    // A CRLF in the result is the formatter's own, unless the file had two CRs before a line feed.
    String formatted = text.contains(CRLF) ? result : result.replace(CRLF, LF);
    int crlfEnds = body.length() - text.length();
    long lfEnds = text.chars().filter(letter -> letter == '\n').count() - crlfEnds;
    return lfEnds == 0
        ? formatted.replace(LF, CRLF)
        : withMixedLineEnds(formatted, crlfEnds > lfEnds ? CRLF : LF);
  }

  /** A line that the file had keeps its end, so that it does not count as changed. */
  private String withMixedLineEnds(String formatted, String usual) {
    Map<String, Queue<String>> endsByLine = new HashMap<>();
    String[] before = body.split(LF, -1);
    for (int at = 0; at < before.length - 1; at++) {
      boolean crlf = before[at].endsWith("\r");
      String line = crlf ? before[at].substring(0, before[at].length() - 1) : before[at];
      endsByLine.computeIfAbsent(line, unused -> new ArrayDeque<>(1)).add(crlf ? CRLF : LF);
    }
    StringBuilder result = new StringBuilder();
    String[] after = formatted.split(LF, -1);
    for (int at = 0; at < after.length - 1; at++) {
      Queue<String> own = endsByLine.get(after[at]);
      result.append(after[at]).append(own == null || own.isEmpty() ? usual : own.remove());
    }
    return result.append(after[after.length - 1]).toString();
  }
}
