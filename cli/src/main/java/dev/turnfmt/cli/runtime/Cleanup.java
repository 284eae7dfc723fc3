package dev.turnfmt.cli.runtime;

/** An action that runs once: at the end of a block, or sooner on SIGINT or SIGTERM. */
public final class Cleanup implements AutoCloseable {
  private final Runnable action;
  private final Thread hook = new Thread(this::runOnce, "turnfmt-cleanup");
  private boolean done;

  private Cleanup(Runnable action) {
    this.action = action;
  }

  public static Cleanup of(Runnable action) {
    Cleanup cleanup = new Cleanup(action);
    Runtime.getRuntime().addShutdownHook(cleanup.hook);
    return cleanup;
  }

  /** Says whether a signal is ending the process, so that results are incomplete. */
  public boolean wasSignalled() {
    return hook.getState() != Thread.State.NEW;
  }

  @Override
  public void close() {
    runOnce();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The hook has started, and finds nothing left to do.
    }
  }

  private synchronized void runOnce() {
    if (!done) {
      done = true;
      action.run();
    }
  }
}
