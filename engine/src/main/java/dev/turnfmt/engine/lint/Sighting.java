package dev.turnfmt.engine.lint;

import dev.turnfmt.engine.report.Tally;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A finding without its position. A suspended session stores it, so its names must not change.
 *
 * @param lineText what tells equal findings apart, less what a formatter may change
 */
public record Sighting(String rule, String message, String lineText) {
  private static final int MAX_LINE_CHARACTERS = 200;

  private static final Pattern NUMBER = Pattern.compile("\\b\\d+\\b");

  public static Sighting of(Tally.Finding finding) {
    return new Sighting(
        finding.diagnostic().rule(), finding.diagnostic().message(), finding.lineText());
  }

  /** Returns the essence of a line, from 1. */
  static String lineText(List<String> lines, int line) {
    String text = line <= lines.size() ? lines.get(line - 1) : "";
    return text.substring(0, Math.min(MAX_LINE_CHARACTERS, text.length()))
        .replaceAll("[\\s;,'\"]", "");
  }

  /** Returns what equal findings have in common, on other lines and with other numbers. */
  public String kind() {
    return rule + "\n" + NUMBER.matcher(message).replaceAll("0");
  }
}
