package dev.turnfmt.engine.history;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** What one write adds to the history. It can be read without any other. */
record Frame(Head head, List<Entry> entries) {
  /** Which flush it is about. */
  record Head(long id, Instant time, String host, String reason, Path cwd) {}
}
