package dev.turnfmt.cli.install;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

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

  /**
   * turnfmt's entry as found in a host's file.
   *
   * @param launcher the program that it runs
   * @param complete whether it holds all that installing would write
   */
  record Entry(Path file, Path launcher, boolean complete) {}

  /** Adds turnfmt to the host, or brings its entry up to date. */
  Change install(Level level) throws IOException;

  Change uninstall(Level level) throws IOException;

  /** Returns what the person still has to do after installing. */
  List<String> nextSteps(Level level) throws IOException;

  Optional<Entry> entry(Level level) throws IOException;

  /** Returns what else in the host's settings gets in turnfmt's way, each with its fix. */
  List<String> warnings() throws IOException;
}
