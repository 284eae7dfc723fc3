package dev.turnfmt.formatters.builtin.check;

import java.util.regex.Pattern;

/** Shapes the messages of checks. */
final class Messages {
  private static final Pattern LINE_BREAK = Pattern.compile("\\R[\\s\\h]*");

  private Messages() {}

  /** Joins a message's lines, less their indentation. */
  static String oneLine(String message) {
    return LINE_BREAK.matcher(message.strip()).replaceAll(" ");
  }
}
