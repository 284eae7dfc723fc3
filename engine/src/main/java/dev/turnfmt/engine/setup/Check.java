package dev.turnfmt.engine.setup;

import dev.turnfmt.platform.Visible;

/** One line of {@code doctor} or {@code explain}. The text of a problem includes its fix. */
public record Check(Level level, String subject, String text) {
  public enum Level {
    OK,
    WARNING,
    PROBLEM
  }

  public Check {
    subject = Visible.line(subject);
    text = Visible.text(text);
  }

  public static Check ok(String subject, String text) {
    return new Check(Level.OK, subject, text);
  }

  public static Check warning(String subject, String text) {
    return new Check(Level.WARNING, subject, text);
  }

  public static Check problem(String subject, String text) {
    return new Check(Level.PROBLEM, subject, text);
  }
}
