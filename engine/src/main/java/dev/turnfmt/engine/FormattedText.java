package dev.turnfmt.engine;

/** What {@link Session#format(java.nio.file.Path, String)} made of a text. It is immutable. */
public final class FormattedText {
  private final String text;
  private final Report report;

  FormattedText(String text, Report report) {
    this.text = text;
    this.report = report;
  }

  /**
   * Returns the text after the steps that succeeded. If none did, it is the given text, so ask the
   * {@link #report()} before you take it for a formatted one.
   */
  public String text() {
    return text;
  }

  /** Returns the report for the one file. Its findings refer to {@link #text()}. */
  public Report report() {
    return report;
  }

  @Override
  public String toString() {
    return report.toString();
  }
}
