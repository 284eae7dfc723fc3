package dev.turnfmt.cli.baton.view;

import dev.turnfmt.baton.loop.Progress;
import dev.turnfmt.baton.store.RunStore;

/** Shows a run while it happens. */
public interface RunDisplay extends Progress, AutoCloseable {
  /** Shows how the run stands now that this process is done with it. */
  void ended(RunStore.Stored stored);

  @Override
  default void close() {}
}
