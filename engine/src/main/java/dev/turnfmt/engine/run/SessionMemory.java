package dev.turnfmt.engine.run;

import dev.turnfmt.engine.track.EarlierContent;
import dev.turnfmt.engine.track.FileQueue;
import dev.turnfmt.engine.track.RunningShells;

/** Everything that a session knows between two calls. Each part guards itself. */
public record SessionMemory(
    FileQueue queue,
    EarlierContent earlier,
    RunningShells shells,
    KnownFindings findings,
    Notices notices) {
  public SessionMemory() {
    this(
        new FileQueue(),
        new EarlierContent(),
        new RunningShells(),
        new KnownFindings(),
        new Notices());
  }
}
