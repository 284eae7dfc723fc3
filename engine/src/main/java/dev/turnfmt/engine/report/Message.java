package dev.turnfmt.engine.report;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.platform.Visible;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Words what the model is told. When room is short, failures come first, then findings, then the
 * diff.
 */
record Message(String text, List<Tally.Finding> findings) {
  /** Hosts cut or divert longer messages; the rest of 8,000 is for headings and "more" lines. */
  static final int MAX_CHARACTERS = 7700;

  private static final int MAX_FILES = 10;
  private static final int MAX_PATH_CHARACTERS = 250;
  private static final int MAX_FINDING_CHARACTERS = 600;
  private static final int MIN_FAILURE_CHARACTERS = 400;
  private static final int CUT_NOTE_CHARACTERS = 60;
  private static final String OUTPUT_INDENT = "    ";

  static Optional<Message> of(
      List<String> changed,
      boolean preview,
      String diff,
      List<Summary.Failure> failures,
      List<Tally.Finding> findings) {
    if (changed.isEmpty() && failures.isEmpty() && findings.isEmpty()) {
      return Optional.empty();
    }
    String verb = preview ? "Would format " : "Formatted ";
    String formatted =
        changed.isEmpty() ? "" : verb + changed.size() + " file(s): " + fileList(changed);
    int room = MAX_CHARACTERS - formatted.length();
    String failed = failures(failures, findings.isEmpty() ? room : room * 2 / 3);
    List<Tally.Finding> shown = fitting(findings, room - failed.length());
    String lint =
        findings.isEmpty()
            ? ""
            : "Lint:"
                + shown.stream().map(Message::line).collect(joining())
                + more(findings.size() - shown.size());
    String lines = diff(diff, room - failed.length() - lint.length());
    StringJoiner message = new StringJoiner("\n\n", "[autoformat] ", "");
    for (String section : List.of(formatted, lines, failed, lint)) {
      if (!section.isEmpty()) {
        message.add(section);
      }
    }
    return Optional.of(new Message(message.toString(), shown));
  }

  static String fileList(List<String> files) {
    StringJoiner list = new StringJoiner(", ");
    for (String file : files.subList(0, Math.min(MAX_FILES, files.size()))) {
      list.add(shortPath(file));
    }
    return list
        + (files.size() > MAX_FILES ? ", … and " + (files.size() - MAX_FILES) + " more" : "");
  }

  static String shortPath(String path) {
    String line = Visible.line(path);
    return line.length() <= MAX_PATH_CHARACTERS
        ? line
        : "…" + line.substring(boundary(line, line.length() - MAX_PATH_CHARACTERS));
  }

  private static String failures(List<Summary.Failure> failures, int room) {
    if (failures.isEmpty()) {
      return "";
    }
    StringBuilder section = new StringBuilder("Failures:");
    int shown = 0;
    for (; shown < failures.size(); shown++) {
      Summary.Failure failure = failures.get(shown);
      String heading = "\n  " + clip(failure.heading(), room / 2);
      int left = room - section.length() - heading.length();
      if (left < MIN_FAILURE_CHARACTERS) {
        break;
      }
      int share = Math.max(MIN_FAILURE_CHARACTERS, left / (failures.size() - shown));
      String output = indentedTails(failure.fault().streams(), share);
      section.append(heading).append(output.isEmpty() ? "" : ":\n" + output);
    }
    return section + more(failures.size() - shown);
  }

  /** Either stream may hold the cause, so each has an equal share, and what the other leaves. */
  static String indentedTails(List<String> streams, int room) {
    int needed = streams.stream().mapToInt(stream -> indent(stream).length() + 1).sum();
    StringJoiner tails = new StringJoiner("\n");
    for (String stream : streams) {
      int others = needed - indent(stream).length() - 1;
      tails.add(indentedTail(stream, Math.max((room + 1) / streams.size() - 1, room - others)));
    }
    return tails.toString();
  }

  private static String indentedTail(String output, int room) {
    String text = indent(output);
    for (int bytes = room - CUT_NOTE_CHARACTERS; text.length() > room; bytes = bytes * 3 / 4) {
      text = indent(Excerpt.of(output, Integer.MAX_VALUE, bytes));
    }
    return text;
  }

  private static String indent(String text) {
    return text.lines()
        .map(line -> line.isEmpty() ? line : OUTPUT_INDENT + line)
        .collect(joining("\n"));
  }

  /** Returns all findings in their order, or else as many as fit, errors first. */
  private static List<Tally.Finding> fitting(List<Tally.Finding> findings, int room) {
    List<Tally.Finding> byUrgency =
        findings.stream()
            .sorted(Comparator.comparing(finding -> finding.diagnostic().severity()))
            .toList();
    int left = room;
    for (int at = 0; at < byUrgency.size(); at++) {
      left -= line(byUrgency.get(at)).length();
      if (left < 0) {
        return byUrgency.subList(0, at);
      }
    }
    return findings;
  }

  private static String line(Tally.Finding finding) {
    return line(finding.path(), finding.diagnostic());
  }

  static String line(String path, Diagnostic found) {
    String text = found.message() + (found.rule().isEmpty() ? "" : " (" + found.rule() + ")");
    String place = shortPath(path) + ":" + found.line() + ":" + found.column();
    String shown =
        clip(Visible.line(Excerpt.plain(text).replace('\n', ' ')), MAX_FINDING_CHARACTERS);
    return "\n  " + place + " " + found.severity().name().toLowerCase(Locale.ROOT) + " " + shown;
  }

  private static String diff(String diff, int room) {
    if (diff.length() <= room) {
      return diff.stripTrailing();
    }
    int end = diff.lastIndexOf('\n', room - CUT_NOTE_CHARACTERS);
    return end < 0 ? "" : diff.substring(0, end) + "\n... (truncated; read the files for the rest)";
  }

  static String more(int count) {
    return count == 0 ? "" : "\n  … and " + count + " more";
  }

  private static String clip(String text, int characters) {
    return text.length() <= characters ? text : text.substring(0, boundary(text, characters)) + "…";
  }

  private static int boundary(String text, int index) {
    return Character.isLowSurrogate(text.charAt(index)) ? index - 1 : index;
  }
}
