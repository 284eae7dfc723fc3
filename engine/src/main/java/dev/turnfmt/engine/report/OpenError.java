package dev.turnfmt.engine.report;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.engine.config.Config;
import java.nio.file.Path;

/**
 * An error that is new in this session and still stands. A suspended session stores it, so its
 * names must not change.
 *
 * @param line 0 for a syntax error, whose message is a formatter's output
 */
public record OpenError(String tool, Path file, int line, int column, String rule, String message) {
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
    return new OpenError(fault.formatter(), file, 0, 0, "", fault.output(Config.Streams.STDERR));
  }

  public boolean comesFromFormatter() {
    return line == 0;
  }

  /** Returns the message less the neighbours of the line at fault, where it quotes those. */
  public String gist() {
    return comesFromFormatter()
        ? message
            .lines()
            .filter(text -> !text.matches("[\\s\\d]*[|│].*"))
            .collect(joining(" "))
            .replaceAll("[\\s━]+", " ")
        : message;
  }
}
