package dev.turnfmt.engine.track;

import dev.turnfmt.engine.base.StateReader;
import dev.turnfmt.engine.base.StateWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/**
 * The files that a shell command might be blamed for, as they were just before it.
 *
 * @param index the state of git's index, which shows that a script ran git
 * @param workTreeSeen whether {@code stamps} holds every file that differed from {@code HEAD}
 */
record ShellSnapshot(Map<Path, Stamp> stamps, Stamp index, boolean workTreeSeen, Instant takenAt) {
  static ShellSnapshot read(StateReader in) {
    Map<Path, Stamp> stamps = new HashMap<>();
    in.each(() -> stamps.put(in.path(), Stamp.read(in)));
    return new ShellSnapshot(stamps, Stamp.read(in), in.flag(), Instant.ofEpochMilli(in.number()));
  }

  void save(StateWriter out) {
    out.each(stamps.entrySet(), file -> file.getValue().save(out.text(file.getKey())));
    index.save(out);
    out.flag(workTreeSeen).number(takenAt.toEpochMilli());
  }
}
