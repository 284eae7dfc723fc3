package dev.turnfmt.cli.terminal;

import java.util.StringJoiner;

/** Colours text, or leaves it plain. */
public record Style(boolean coloured) {
  public String bold(String text) {
    return paint("1", text);
  }

  public String dim(String text) {
    return paint("2", text);
  }

  public String red(String text) {
    return paint("31", text);
  }

  public String green(String text) {
    return paint("32", text);
  }

  public String yellow(String text) {
    return paint("33", text);
  }

  public String cyan(String text) {
    return paint("36", text);
  }

  /** Colours the unified diff of one file, keeping its line ends. */
  public String diff(String unified) {
    StringJoiner painted = new StringJoiner("\n");
    boolean inHeader = true;
    for (String line : unified.split("\n", -1)) {
      inHeader &= !line.startsWith("@@");
      painted.add(inHeader ? bold(line) : hunkLine(line));
    }
    return painted.toString();
  }

  private String hunkLine(String line) {
    return switch (line.isEmpty() ? ' ' : line.charAt(0)) {
      case '@' -> cyan(line);
      case '+' -> green(line);
      case '-' -> red(line);
      default -> line;
    };
  }

  private String paint(String code, String text) {
    return coloured && !text.isEmpty() ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
