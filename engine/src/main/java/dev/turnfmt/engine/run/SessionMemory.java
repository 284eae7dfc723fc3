package dev.turnfmt.engine.run;

import dev.turnfmt.engine.base.StateReader;
import dev.turnfmt.engine.base.StateWriter;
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
  private static final int VERSION = 1;

  public SessionMemory() {
    this(
        new FileQueue(),
        new EarlierContent(),
        new RunningShells(),
        new KnownFindings(),
        new Notices());
  }

  public byte[] save() {
    StateWriter out = new StateWriter().number(VERSION);
    queue.save(out);
    earlier.save(out);
    shells.save(out);
    findings.save(out);
    notices.save(out);
    return out.toBytes();
  }

  public void restore(byte[] state) {
    StateReader in = new StateReader(state);
    if (in.number() != VERSION) {
      throw new IllegalArgumentException("the session's state is of a newer turnfmt, or damaged");
    }
    queue.restore(in);
    earlier.restore(in);
    shells.restore(in);
    findings.restore(in);
    notices.restore(in);
  }
}
