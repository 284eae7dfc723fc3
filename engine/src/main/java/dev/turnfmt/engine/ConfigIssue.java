package dev.turnfmt.engine;

import dev.turnfmt.engine.config.Issue;
import java.nio.file.Path;

/** One problem in a config file. Only the entry at fault is left out. */
public final class ConfigIssue {
  private final Issue issue;

  ConfigIssue(Issue issue) {
    this.issue = issue;
  }

  /** Returns the config file, or the relative path {@code <host>} for a config from code. */
  public Path file() {
    return issue.file();
  }

  /** Returns the line, from 1. */
  public int line() {
    return issue.line();
  }

  /** Returns the dotted key, which is empty if the whole file is at fault. */
  public String key() {
    return issue.key();
  }

  /** Returns the cause and the fix. */
  public String message() {
    return issue.message();
  }

  /**
   * Says whether everything still runs as written, as it does despite a key that is no longer used.
   */
  public boolean isHarmless() {
    return issue.harmless();
  }

  /** Returns {@code file:line: key: message}. */
  @Override
  public String toString() {
    return issue.toString();
  }
}
