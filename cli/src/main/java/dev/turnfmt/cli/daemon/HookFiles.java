package dev.turnfmt.cli.daemon;

import java.nio.file.Path;
import java.util.List;

/** One hook's files in a mailbox, whose names share a stem. */
record HookFiles(Path stem) {
  static final String CALL = ".call";

  /**
   * Returns the file of three fields, each ended by a NUL: the host, the working directory and the
   * environment.
   */
  Path call() {
    return Path.of(stem + CALL);
  }

  /** Returns what the host sent. Making this file claims the pipe. */
  Path payload() {
    return Path.of(stem + ".payload");
  }

  /** Returns the pipe on which the hook waits for a word. */
  Path pipe() {
    return Path.of(stem + ".pipe");
  }

  /** Returns the text for the host, which the hook empties once it has printed it. */
  Path answer() {
    return Path.of(stem + ".answer");
  }

  /** The payload goes last, because it keeps a later hook from taking the pipe. */
  void delete() {
    List.of(pipe(), call(), answer(), payload()).forEach(file -> file.toFile().delete());
  }
}
