package dev.turnfmt.engine.sandbox;

import java.time.Duration;
import java.util.concurrent.CancellationException;

/**
 * A plugin's permission to use the engine. A thread cannot be killed, so a plugin that hangs is
 * abandoned: its lease is revoked, and whatever it does later has no effect. A lease is never
 * revoked while the engine works under it, so no write or command is left half done.
 */
public final class Lease {
  /** Engine work that a plugin asked for. */
  public interface Work<T, X extends Exception> {
    T run() throws X;
  }

  private int holds;
  private long idleSince = System.nanoTime();
  private boolean revoked;
  private Duration deadline;

  /** The deadline is for each stretch of the plugin's own work. */
  Lease(Duration deadline) {
    this.deadline = deadline;
  }

  /** Does engine work, or throws {@link CancellationException} if the lease is gone. */
  public <T, X extends Exception> T hold(Work<T, X> work) throws X {
    count(1);
    try {
      return work.run();
    } finally {
      count(-1);
    }
  }

  /** Does engine work that has no result. */
  public void run(Runnable work) {
    hold(
        () -> {
          work.run();
          return true;
        });
  }

  /** Starts the plugin's time anew. */
  public void renew() {
    count(0);
  }

  /** Starts the time anew, for a plugin that has this deadline. */
  synchronized void renew(Duration deadline) {
    count(0);
    this.deadline = deadline;
  }

  private synchronized void count(int change) {
    if (revoked) {
      throw new CancellationException("this call has ended");
    }
    holds += change;
    idleSince = System.nanoTime();
  }

  synchronized boolean revokeIfOverdue() {
    return revokeIfIdleFor(deadline);
  }

  synchronized boolean revokeIfIdleFor(Duration time) {
    revoked |= holds == 0 && System.nanoTime() - idleSince >= time.toNanos();
    return revoked;
  }
}
