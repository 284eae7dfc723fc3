package dev.turnfmt.engine.base;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * A request to stop that waiting code polls. Thread interrupts are no substitute: they close a file
 * in the middle of a write.
 */
public final class Cancellation {
  private final BooleanSupplier outside;
  private volatile boolean requested;

  public Cancellation() {
    this(() -> false);
  }

  /** Makes one that also counts as requested from the moment that a condition first holds. */
  public Cancellation(BooleanSupplier outside) {
    this.outside = outside;
  }

  public void request() {
    requested = true;
  }

  public boolean isRequested() {
    if (!requested && outside.getAsBoolean()) {
      requested = true;
    }
    return requested;
  }

  /** Throws {@link CancellationException} once a stop was requested. */
  public void check() {
    if (isRequested()) {
      throw new CancellationException("the flush was cancelled");
    }
  }
}
