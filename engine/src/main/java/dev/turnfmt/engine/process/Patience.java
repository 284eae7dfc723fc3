package dev.turnfmt.engine.process;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** How long one flush waits for workers that are starting: one deadline each, or to the end. */
public final class Patience {
  /** How long any start may take. */
  public static final Duration MAX_START = Duration.ofMinutes(2);

  /** What the person is told of a worker that a flush went on without. */
  public static final String STILL_STARTING =
      "it is still starting, so its files wait for a later turn";

  /** The worker has not finished starting, and goes on with it. */
  public static final class Exhausted extends Exception {
    private static final long serialVersionUID = 1L;

    Exhausted() {
      super(STILL_STARTING);
    }
  }

  private final boolean waitsToTheEnd;
  private final Set<Object> givenUp = ConcurrentHashMap.newKeySet();

  public Patience(boolean waitsToTheEnd) {
    this.waitsToTheEnd = waitsToTheEnd;
  }

  /** Says whether the flush went on without some worker. */
  public boolean ranOut() {
    return !givenUp.isEmpty();
  }

  /** Gives up on a starting worker, if its deadline has passed now or for an earlier request. */
  public void check(Object worker, long deadline) throws Exhausted {
    if (!waitsToTheEnd && (System.nanoTime() - deadline > 0 || givenUp.contains(worker))) {
      givenUp.add(worker);
      throw new Exhausted();
    }
  }
}
