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
   * @param launcher the program that it runs; a shared entry takes the one on the {@code PATH}
   * @param outdated whether it is a script other than the one that installing would write
   * @param events the events that it has hooks for
   * @param missingEvents the events whose hooks installing would add or change
   */
  record Entry(
      Path file,
      Optional<Path> launcher,
      boolean outdated,
      List<String> events,
      List<String> missingEvents) {}

  /** Returns the host's name as its makers write it. */
  String name();

  /** Returns the releases below which something is lost, oldest first. */
  List<Floor> floors();

  /**
   * Adds turnfmt to the host, or brings its entry up to date.
   *
   * @param launcher empty for a shared entry
   * @param withoutEvents the events to register no hook for
   */
  Change install(Level level, Optional<Path> launcher, List<String> withoutEvents)
      throws IOException;

  Change uninstall(Level level) throws IOException;

  /** Returns what the person still has to do after installing. */
  List<String> nextSteps(Level level) throws IOException;

  Optional<Entry> entry(Level level) throws IOException;

  /** Returns what else in the host's settings gets in turnfmt's way, each with its fix. */
  List<String> warnings() throws IOException;
}
