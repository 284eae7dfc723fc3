package dev.turnfmt.engine.memory;

import dev.turnfmt.engine.check.CheckMemory;
import dev.turnfmt.engine.lint.KnownFindings;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.track.ContentShelf;
import dev.turnfmt.engine.track.EarlierContent;
import dev.turnfmt.engine.track.FileQueue;
import dev.turnfmt.engine.track.PagedMap;
import dev.turnfmt.engine.track.RunningShells;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Everything that a session knows between two calls. Each part guards itself. */
public record SessionMemory(
    long id,
    FileQueue queue,
    EarlierContent earlier,
    ContentShelf shelf,
    RunningShells shells,
    KnownFindings findings,
    CheckMemory checks,
    Holds holds,
    Notices notices) {
  /**
   * Returns the memory of a session.
   *
   * @param contentFolder where what grows with the session is kept, if not in the state
   */
  public static SessionMemory of(SessionState state, Optional<Path> contentFolder) {
    ContentShelf shelf = new ContentShelf(state.contents(), contentFolder);
    Notices notices = new Notices(state.notices());
    PagedMap.Home pages = new PagedMap.Home(contentFolder, notices::once);
    return new SessionMemory(
        state.id().orElseGet(() -> ThreadLocalRandom.current().nextLong()),
        new FileQueue(state.queue(), pages),
        new EarlierContent(state.earlier(), shelf, pages),
        shelf,
        new RunningShells(state.shells(), pages),
        new KnownFindings(state.findings(), pages),
        new CheckMemory(state.checks().orElseGet(CheckMemory.Saved::beginningNow), pages),
        new Holds(state.holds().orElse(Holds.Saved.EMPTY), pages),
        notices);
  }

  public SessionState state() {
    return new SessionState(
        SessionState.VERSION,
        Optional.of(id),
        queue.saved(),
        earlier.saved(),
        shelf.saved(),
        shells.saved(),
        findings.saved(),
        notices.saved(),
        Optional.of(checks.saved()),
        Optional.of(holds.saved()));
  }
}
