package dev.turnfmt.cli.baton.view;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.cli.terminal.Style;
import dev.turnfmt.platform.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One line for a person, in tones that a terminal and Pi each paint in their own way. */
record Line(List<Span> spans) {
  static final Line EMPTY = new Line(List.of());

  enum Tone {
    PLAIN,
    STRONG,
    DIM,
    ACCENT,
    GOOD,
    WARNING,
    BAD
  }

  record Span(Tone tone, String text) {}

  static Line of(Tone tone, String text) {
    return EMPTY.then(tone, text);
  }

  /** Returns the lines of a text, the first after a lead and the others under it. */
  static List<Line> block(String lead, Tone tone, String text) {
    List<Line> lines = new ArrayList<>();
    for (String line : text.strip().split("\r?\n", -1)) {
      lines.add(
          of(Tone.DIM, lines.isEmpty() ? lead : " ".repeat(lead.length()))
              .then(tone, line.replace("\t", "    ")));
    }
    return lines;
  }

  /** Appends a text, with its control characters spelt out. */
  Line then(Tone tone, String text) {
    return text.isEmpty() ? this : then(new Line(List.of(new Span(tone, Visible.line(text)))));
  }

  Line then(Line more) {
    return new Line(Stream.concat(spans.stream(), more.spans.stream()).toList());
  }

  String text() {
    return spans.stream().map(Span::text).collect(joining());
  }

  /** Breaks the line between words, and indents what follows. A width of 0 is no limit. */
  List<Line> wrap(int width) {
    String text = text();
    String indent =
        " "
            .repeat(
                Math.min(
                    width / 2, text.length() - text.replaceFirst("^ *(- |\\w+: +)?", "").length()));
    List<Line> lines = new ArrayList<>();
    int start = 0;
    do {
      String lead = start == 0 ? "" : indent;
      int end =
          width == 0
              ? text.length()
              : endOfWords(text, start, start + width - lead.length(), indent.length());
      lines.add(of(Tone.PLAIN, lead).then(part(start, end)));
      start = end;
      while (start < text.length() && text.charAt(start) == ' ') {
        start++;
      }
    } while (start < text.length());
    return lines;
  }

  /** Leaves out the words that do not fit. */
  Line clip(int width) {
    String text = text();
    if (width == 0 || text.length() <= width) {
      return this;
    }
    int space = text.lastIndexOf(' ', width - 2);
    int end = space > width / 2 ? space : text.offsetByCodePoints(width - 1, -1);
    return part(0, end).then(Tone.DIM, " …");
  }

  String paint(Style style) {
    return spans.stream().map(span -> paint(span, style)).collect(joining()).stripTrailing();
  }

  private static String paint(Span span, Style style) {
    return switch (span.tone()) {
      case PLAIN -> span.text();
      case STRONG -> style.bold(span.text());
      case DIM -> style.dim(span.text());
      case ACCENT -> style.cyan(span.text());
      case GOOD -> style.green(span.text());
      case WARNING -> style.yellow(span.text());
      case BAD -> style.red(span.text());
    };
  }

  /** A word that is longer than the line, such as a path, stays whole. */
  private static int endOfWords(String text, int start, int limit, int indent) {
    if (text.length() <= limit) {
      return text.length();
    }
    int before = text.lastIndexOf(' ', limit);
    int end = before > Math.max(start, indent) ? before : text.indexOf(' ', limit);
    return end < 0 ? text.length() : end;
  }

  private Line part(int from, int to) {
    List<Span> kept = new ArrayList<>();
    int at = 0;
    for (Span span : spans) {
      int start = Math.max(0, from - at);
      int end = Math.min(span.text().length(), to - at);
      if (start < end) {
        kept.add(new Span(span.tone(), span.text().substring(start, end)));
      }
      at += span.text().length();
    }
    return new Line(kept);
  }
}
