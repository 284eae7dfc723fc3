package dev.turnfmt.cli.install;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** How turnfmt is put into one coding agent and taken out again. Both are safe to repeat. */
interface HostSetup {
  /** Whose settings are changed. */
  enum Level {
    USER,
    PROJECT
  }

  /**
   * What a set-up step did.
   *
   * @param file the host's file that holds, or held, turnfmt's entry
   */
  record Change(Path file, boolean happened) {}

  /** Adds turnfmt to the host, or brings its entry up to date. */
  Change install(Level level) throws IOException;

  Change uninstall(Level level) throws IOException;

  /** Returns what the person still has to do after installing. */
  List<String> nextSteps(Level level);
}
