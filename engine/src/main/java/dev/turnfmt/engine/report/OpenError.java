package dev.turnfmt.engine.report;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.api.Diagnostic;
import java.nio.file.Path;
import java.util.List;

/**
 * An error that is new in this session and still stands. A suspended session stores it, so its
 * names must not change.
 *
 * @param line 0 for a syntax error, whose message is a formatter's output
 */
public record OpenError(String tool, Path file, int line, int column, String rule, String message) {
  /** No excerpt holds a form feed. */
  private static final String BETWEEN_STREAMS = "\f\n";

  public static OpenError of(Tally.Finding finding) {
    Diagnostic found = finding.diagnostic();
    return new OpenError(
        finding.linter(),
        found.path(),
        found.line(),
        found.column(),
        found.rule(),
        found.message());
  }

  public static OpenError of(Path file, Fault fault) {
    String output = String.join(BETWEEN_STREAMS, fault.streams());
    return new OpenError(fault.formatter(), file, 0, 0, "", output);
  }

  List<String> streams() {
    return List.of(message.split(BETWEEN_STREAMS));
  }

  public boolean comesFromFormatter() {
    return line == 0;
  }

  /**
   * Returns the message less the neighbours of the line at fault, where it quotes those, and less a
   * stdout beside stderr, which may list the other files of the batch.
   */
  public String gist() {
    return comesFromFormatter()
        ? streams()
            .get(streams().size() - 1)
            .lines()
            .filter(text -> !text.matches("[\\s\\d]*[|│].*"))
            .collect(joining(" "))
            .replaceAll("[\\s━]+", " ")
        : message;
  }
}
