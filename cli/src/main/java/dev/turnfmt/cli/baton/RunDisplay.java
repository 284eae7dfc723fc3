package dev.turnfmt.cli.baton;

import dev.turnfmt.baton.loop.Progress;
import dev.turnfmt.baton.store.RunStore;

/** Shows a run while it happens. */
interface RunDisplay extends Progress, AutoCloseable {
  void notice(String text);

  /** Shows how the run stands now that this process is done with it. */
  void ended(RunStore.Stored stored);

  @Override
  default void close() {}
}
