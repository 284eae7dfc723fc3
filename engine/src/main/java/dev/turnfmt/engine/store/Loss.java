package dev.turnfmt.engine.store;

/** Why a file dropped out of a flush. */
public sealed interface Loss {
  /** Somebody else wrote it, and their edit wins. */
  record EditedMeanwhile() implements Loss {}

  /** A command deleted it. */
  record Removed() implements Loss {}

  record Unwritable(String cause) implements Loss {}
}
