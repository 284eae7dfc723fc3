package dev.turnfmt.engine.flush;

import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * What kind of flush this is.
 *
 * @param preview the result is only looked at
 * @param byPerson a person asked for it, so every finding is listed
 * @param onDiff gets each changed file's path and diff
 */
public record Mode(
    boolean settling,
    boolean preview,
    boolean byPerson,
    boolean wholeFiles,
    Optional<BiConsumer<String, String>> onDiff,
    Optional<BiConsumer<Integer, Integer>> onProgress) {
  public static final Mode TURN =
      new Mode(false, false, false, false, Optional.empty(), Optional.empty());
  public static final Mode SETTLE =
      new Mode(true, false, false, false, Optional.empty(), Optional.empty());
}
