package dev.turnfmt.engine.report;

import java.util.Locale;

/** Why a file was not formatted. */
public enum Skip {
  MISSING,
  NOT_A_FILE,
  OUT_OF_SCOPE,
  EXCLUDED,
  NO_CHAIN,
  GENERATED,
  TOO_LARGE,
  BINARY,
  CONFLICT_MARKERS,
  UNTRUSTED,
  PAUSED,
  READ_ONLY,
  UNREADABLE,
  NAME_ENCODING,
  ENCODING,
  IGNORED,
  UNAVAILABLE,
  LEGACY,
  EDITED_MEANWHILE,
  BUSY,
  CANCELLED;

  private final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');

  /** Returns the reason as reports spell it. */
  public String word() {
    return word;
  }

  /** Says whether the next flush tries the file again. */
  public boolean staysQueued() {
    return this == EDITED_MEANWHILE || this == BUSY || this == CANCELLED;
  }
}
