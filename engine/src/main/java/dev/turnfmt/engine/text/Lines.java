package dev.turnfmt.engine.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Content as lines, apart from their ends and the byte order mark. A character stands for a byte,
 * so any encoding survives.
 *
 * @param crlf the lines that end with CRLF
 * @param endsOpen whether the last line has no end
 */
record Lines(String mark, List<String> texts, BitSet crlf, boolean endsOpen) {
  private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

  static Lines of(byte[] content) {
    String text = new String(content, ISO_8859_1);
    String mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    List<String> texts = new ArrayList<>();
    BitSet crlf = new BitSet();
    for (String line : LineDiff.lines(text.substring(mark.length()))) {
      int endLength = line.endsWith("\r\n") ? 2 : line.endsWith("\n") ? 1 : 0;
      if (endLength == 2) {
        crlf.set(texts.size());
      }
      texts.add(line.substring(0, line.length() - endLength));
    }
    return new Lines(mark, texts, crlf, !texts.isEmpty() && !text.endsWith("\n"));
  }

  int size() {
    return texts.size();
  }

  int endedLines() {
    return endsOpen ? size() - 1 : size();
  }

  boolean mixesLineEnds() {
    return !crlf.isEmpty() && crlf.cardinality() < endedLines();
  }

  String text(int line) {
    return texts.get(line);
  }

  String end(int line) {
    return endsOpen && line == size() - 1 ? "" : crlf.get(line) ? "\r\n" : "\n";
  }

  boolean isBlank(int line) {
    return text(line).isBlank();
  }
}
