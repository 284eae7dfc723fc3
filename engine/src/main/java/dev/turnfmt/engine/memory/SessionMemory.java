package dev.turnfmt.engine.memory;

import dev.turnfmt.engine.lint.KnownFindings;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.track.ContentShelf;
import dev.turnfmt.engine.track.EarlierContent;
import dev.turnfmt.engine.track.FileQueue;
import dev.turnfmt.engine.track.RunningShells;
import java.nio.file.Path;
import java.util.Optional;

/** Everything that a session knows between two calls. Each part guards itself. */
public record SessionMemory(
    FileQueue queue,
    EarlierContent earlier,
    ContentShelf shelf,
    RunningShells shells,
    KnownFindings findings,
    Notices notices) {
  /**
   * Returns the memory of a session.
   *
   * @param contentFolder where earlier content is kept, if not in the state
   */
  public static SessionMemory of(SessionState state, Optional<Path> contentFolder) {
    ContentShelf shelf = new ContentShelf(state.contents(), contentFolder);
    return new SessionMemory(
        new FileQueue(state.queue()),
        new EarlierContent(state.earlier(), shelf),
        shelf,
        new RunningShells(state.shells()),
        new KnownFindings(state.findings()),
        new Notices(state.notices()));
  }

  public SessionState state() {
    return new SessionState(
        SessionState.VERSION,
        queue.saved(),
        earlier.saved(),
        shelf.saved(),
        shells.saved(),
        findings.saved(),
        notices.saved());
  }
}
