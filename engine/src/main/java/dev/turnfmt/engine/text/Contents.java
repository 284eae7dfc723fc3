package dev.turnfmt.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.List;

/** What can be told about a file from its bytes. */
public final class Contents {
  private static final int SNIFFED_BYTES = 8192;
  private static final List<String> CONFLICT_MARKERS = List.of("<<<<<<<", "=======", ">>>>>>>");
  private static final long HIGH_BITS = 0x8080808080808080L;
  private static final long LOW_BITS = 0x0101010101010101L;

  private Contents() {}

  public static boolean isBinary(ByteBuffer content) {
    return indexOf(content, 0, 0, Math.min(SNIFFED_BYTES, content.limit())) >= 0;
  }

  /** Says whether the three markers of a merge conflict stand at the starts of lines, in order. */
  public static boolean hasConflict(ByteBuffer content) {
    int from = 0;
    for (String marker : CONFLICT_MARKERS) {
      from = afterMarker(content, marker, from);
      if (from < 0) {
        return false;
      }
    }
    return true;
  }

  private static int afterMarker(ByteBuffer content, String marker, int from) {
    int symbol = marker.charAt(0);
    int limit = content.limit();
    for (int start = indexOf(content, symbol, from, limit); start >= 0; ) {
      int end = start;
      while (end < limit && content.get(end) == symbol) {
        end++;
      }
      boolean alone =
          end == limit
              || content.get(end) == ' '
              || content.get(end) == '\r'
              || content.get(end) == '\n';
      if (end - start >= marker.length()
          && alone
          && (start == 0 || content.get(start - 1) == '\n')) {
        return end;
      }
      start = indexOf(content, symbol, end, limit);
    }
    return -1;
  }

  /** Looks at eight bytes at a time, as this runs over every file of every flush. */
  private static int indexOf(ByteBuffer content, int value, int from, int limit) {
    int at = from;
    for (; at + Long.BYTES <= limit; at += Long.BYTES) {
      long zeroWhereEqual = content.getLong(at) ^ (value * LOW_BITS);
      if (((zeroWhereEqual - LOW_BITS) & ~zeroWhereEqual & HIGH_BITS) != 0) {
        break;
      }
    }
    for (; at < limit; at++) {
      if (content.get(at) == value) {
        return at;
      }
    }
    return -1;
  }

  public static boolean isUtf8(ByteBuffer content) {
    int ascii = 0;
    while (ascii + Long.BYTES <= content.limit() && (content.getLong(ascii) & HIGH_BITS) == 0) {
      ascii += Long.BYTES;
    }
    while (ascii < content.limit() && content.get(ascii) >= 0) {
      ascii++;
    }
    if (ascii == content.limit()) {
      return true;
    }
    byte[] rest = new byte[content.limit() - ascii];
    content.get(ascii, rest);
    return !UTF_8
        .newDecoder()
        .decode(ByteBuffer.wrap(rest), CharBuffer.allocate(rest.length), true)
        .isError();
  }

  /** Says whether there is nothing but white space and a byte order mark. */
  public static boolean isBlank(ByteBuffer content) {
    boolean marked =
        content.limit() >= 3
            && content.getShort(0) == (short) 0xEFBB
            && content.get(2) == (byte) 0xBF;
    for (int at = marked ? 3 : 0; at < content.limit(); at++) {
      if (!Character.isWhitespace(content.get(at) & 0xFF)) {
        return false;
      }
    }
    return true;
  }
}
