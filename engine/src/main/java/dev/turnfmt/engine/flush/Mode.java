package dev.turnfmt.engine.flush;

import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.git.Git;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * What kind of flush this is.
 *
 * @param preview the result is only looked at
 * @param byPerson a person asked for it, so findings are listed however often they were told
 * @param onDiff gets each changed file's path and diff
 */
public record Mode(
    boolean settling,
    boolean preview,
    boolean byPerson,
    boolean wholeFiles,
    Basis basis,
    Optional<BiConsumer<String, String>> onDiff,
    Optional<BiConsumer<Integer, Integer>> onProgress) {
  public static final Mode TURN =
      new Mode(false, false, false, false, Basis.SESSION, Optional.empty(), Optional.empty());
  public static final Mode SETTLE =
      new Mode(true, false, false, false, Basis.SESSION, Optional.empty(), Optional.empty());

  /** Tries whole files out, less the steps that wait for a settle. */
  public static final Mode SAMPLE =
      new Mode(false, true, true, true, Basis.SESSION, Optional.empty(), Optional.empty());

  /** Settles a text that a host gives. */
  public static final Mode TEXT =
      new Mode(true, true, true, false, Basis.SESSION, Optional.empty(), Optional.empty());

  /**
   * Which content is formatted, and which came before it.
   *
   * @param since the commit that holds the earlier content, if the session is not to be asked
   * @param staged the content is that of the index
   */
  public record Basis(Optional<String> since, boolean staged) {
    public static final Basis SESSION = new Basis(Optional.empty(), false);
    public static final Basis STAGED = new Basis(Optional.of(Git.HEAD), true);
  }

  public Mode withListeners(
      Optional<BiConsumer<String, String>> diffs, Optional<BiConsumer<Integer, Integer>> progress) {
    return new Mode(settling, preview, byPerson, wholeFiles, basis, diffs, progress);
  }

  /** Says whether findings that the earlier content had are left out. */
  boolean hidesOldFindings(Config config) {
    return !config.allFindings() && (!byPerson || (basis.since().isPresent() && !basis.staged()));
  }
}
