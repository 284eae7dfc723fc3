package dev.turnfmt.api;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;

/** One finding of a linter. It is immutable. */
public final class Diagnostic {
  /** How much a finding matters. */
  public enum Severity {
    /** It makes {@code turnfmt format} fail. */
    ERROR,
    /** It is told, after the errors. */
    WARNING
  }

  private final Path path;
  private final int line;
  private final int column;
  private final Severity severity;
  private final String rule;
  private final String message;

  private Diagnostic(
      Path path, int line, int column, Severity severity, String rule, String message) {
    this.path = requireNonNull(path);
    this.line = Math.max(1, line);
    this.column = Math.max(1, column);
    this.severity = requireNonNull(severity);
    this.rule = requireNonNull(rule);
    this.message = requireNonNull(message);
  }

  /** Returns a finding without a rule. Lines and columns count from 1, and less counts as 1. */
  public static Diagnostic of(Path path, int line, int column, Severity severity, String message) {
    return new Diagnostic(path, line, column, severity, "", message);
  }

  /** Returns this finding with the name of its rule. */
  public Diagnostic withRule(String rule) {
    return new Diagnostic(path, line, column, severity, rule, message);
  }

  /** Returns the absolute path of the file. */
  public Path path() {
    return path;
  }

  /** Returns the line, from 1. */
  public int line() {
    return line;
  }

  /** Returns the column, from 1. */
  public int column() {
    return column;
  }

  /** Returns the severity. */
  public Severity severity() {
    return severity;
  }

  /** Returns the name of the rule, or the empty string. */
  public String rule() {
    return rule;
  }

  /** Returns the message. */
  public String message() {
    return message;
  }

  @Override
  public String toString() {
    return path + ":" + line + ":" + column + " " + severity + " " + message + " " + rule;
  }
}
