package dev.turnfmt.engine.select;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;

/** Finds the comments that stand before a file's first code, in the styles of most languages. */
final class OpeningComment {
  private static final int HEAD_BYTES = 16 << 10;
  private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

  /** A piece of a file's head. What is no comment is only stepped over. */
  private record Style(String open, String close, boolean isComment) {}

  private static final List<Style> CODE =
      List.of(
          comment("//", "\n"),
          comment("/*", "*/"),
          preamble("#!", "\n"),
          preamble("#define", "\n"),
          preamble("#[", "\n"),
          comment("#", "\n"),
          comment("\"\"\"", "\"\"\""),
          comment("r\"\"\"", "\"\"\""),
          comment("'''", "'''"),
          preamble("\"use ", "\n"),
          preamble("'use ", "\n"),
          comment("' ", "\n"),
          comment("'-", "\n"),
          comment("<!--", "-->"),
          preamble("<!", ">"),
          preamble("<?xml", "?>"),
          preamble("<?php", ""),
          preamble("declare(strict_types", "\n"),
          preamble("@charset", "\n"),
          comment("<#", "#>"),
          comment("--[[", "]]"),
          comment("--", "\n"),
          comment("{-", "-}"),
          comment("{#", "#}"),
          comment("(*", "*)"),
          comment("=begin", "=end"),
          comment(";", "\n"),
          comment("%", "\n"),
          comment(".. ", "\n"));

  /** Here {@code #} starts a heading, except in front matter, which has comments of its own. */
  private static final List<Style> MARKDOWN =
      List.of(
          comment("<!--", "-->"),
          comment("{/*", "*/}"),
          comment("[//]:", "\n"),
          comment("[comment]:", "\n"));

  private static final Set<String> MARKDOWN_EXTENSIONS = Set.of("md", "mdx", "markdown");

  private final ByteBuffer content;
  private final int limit;
  private final StringBuilder found = new StringBuilder();
  private int at;

  private OpeningComment(ByteBuffer content) {
    this.content = content;
    this.limit = Math.min(content.limit(), HEAD_BYTES);
  }

  /** Returns their text without the delimiters, with one character for each byte. */
  static String of(String extension, ByteBuffer content) {
    OpeningComment reader = new OpeningComment(content);
    reader.at = reader.holds(BYTE_ORDER_MARK, 0) ? BYTE_ORDER_MARK.length() : 0;
    if (MARKDOWN_EXTENSIONS.contains(extension)) {
      reader.readFrontMatter();
      reader.read(MARKDOWN);
    } else {
      reader.read(CODE);
    }
    return reader.found.toString();
  }

  private void readFrontMatter() {
    if (holds("---", at)) {
      int end = indexOf("\n---", at);
      text(at, end)
          .lines()
          .filter(line -> line.startsWith("#"))
          .forEach(line -> found.append(line).append('\n'));
      at = end + "\n---".length();
    }
  }

  private void read(List<Style> styles) {
    for (boolean more = true; more; ) {
      int lineEnds = 0;
      for (; at < limit && Character.isWhitespace(content.get(at)); at++) {
        lineEnds += content.get(at) == '\n' ? 1 : 0;
      }
      if (lineEnds > 0 && !found.isEmpty()) {
        found.append('\n');
      }
      // An include guard may stand before the comment, but an include is code.
      more = !holds("#include", at) && !holds("#import", at) && readOne(styles);
    }
  }

  private boolean readOne(List<Style> styles) {
    for (Style style : styles) {
      if (holds(style.open(), at)) {
        int start = at + style.open().length();
        int end = indexOf(style.close(), start);
        if (style.isComment()) {
          found.append(text(start, end)).append('\n');
        }
        at = end + style.close().length();
        return true;
      }
    }
    return false;
  }

  private int indexOf(String text, int from) {
    if (text.isEmpty()) {
      return from;
    }
    char first = text.charAt(0);
    int position = from;
    while (position < limit && (content.get(position) != first || !holds(text, position))) {
      position++;
    }
    return position;
  }

  private boolean holds(String text, int position) {
    if (position + text.length() > limit) {
      return false;
    }
    for (int offset = 0; offset < text.length(); offset++) {
      if (content.get(position + offset) != (byte) text.charAt(offset)) {
        return false;
      }
    }
    return true;
  }

  private String text(int start, int end) {
    byte[] bytes = new byte[end - start];
    content.get(start, bytes);
    return new String(bytes, ISO_8859_1);
  }

  private static Style comment(String open, String close) {
    return new Style(open, close, true);
  }

  private static Style preamble(String open, String close) {
    return new Style(open, close, false);
  }
}
