package dev.turnfmt.engine.memory;

import dev.turnfmt.engine.check.CheckMemory;
import dev.turnfmt.engine.config.Records;
import dev.turnfmt.engine.lint.KnownFindings;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.track.EarlierContent;
import dev.turnfmt.engine.track.FileQueue;
import dev.turnfmt.engine.track.ShellSnapshot;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A suspended session. It is stored as a JSON object with one member for each section, so the names
 * of these components, and of theirs, are the format. Since version 3 a section may be continued in
 * the pages of a content folder.
 *
 * @param id tells the session from others; absent before version 3
 * @param checks absent, like the holds, from what was stored before there were any
 */
public record SessionState(
    int version,
    Optional<Long> id,
    FileQueue.Saved queue,
    EarlierContent.Saved earlier,
    Map<String, byte[]> contents,
    Map<String, ShellSnapshot> shells,
    List<KnownFindings.Saved> findings,
    Notices.Saved notices,
    Optional<CheckMemory.Saved> checks,
    Optional<Holds.Saved> holds) {
  static final int VERSION = 3;

  public static final SessionState EMPTY =
      new SessionState(
          VERSION,
          Optional.empty(),
          new FileQueue.Saved(List.of(), List.of(), List.of()),
          new EarlierContent.Saved(Map.of(), List.of(), 0, Optional.empty()),
          Map.of(),
          Map.of(),
          List.of(),
          new Notices.Saved(List.of(), List.of()),
          Optional.empty(),
          Optional.empty());

  /**
   * Reads what this release or an earlier one stored.
   *
   * @throws IllegalArgumentException if it is damaged, or of a later release
   */
  public static SessionState parse(byte[] stored) {
    try {
      SessionState state =
          VersionOne.wrote(stored)
              ? new VersionOne(stored).read()
              : Records.read(stored, SessionState.class);
      if (state.version() != VERSION && state.version() != 2) {
        throw new IOException("its version is " + state.version());
      }
      return state;
    } catch (IOException | BufferUnderflowException e) {
      throw new IllegalArgumentException(
          "the session's state is of a newer turnfmt, or damaged", e);
    }
  }

  public byte[] toBytes() {
    return Records.write(this);
  }
}
