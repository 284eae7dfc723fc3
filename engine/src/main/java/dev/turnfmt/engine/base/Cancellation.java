package dev.turnfmt.engine.base;

import java.util.concurrent.CancellationException;

/**
 * A request to stop that waiting code polls. Thread interrupts are no substitute: they close a file
 * in the middle of a write.
 */
public final class Cancellation {
  private volatile boolean requested;

  public void request() {
    requested = true;
  }

  public boolean isRequested() {
    return requested;
  }

  /** Throws {@link CancellationException} once a stop was requested. */
  public void check() {
    if (requested) {
      throw new CancellationException("the flush was cancelled");
    }
  }
}
