package dev.turnfmt.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Makes the calls of several sessions overlap, as by chance they would only rarely. */
final class Rush {
  private static final Duration MAX_WAIT = Duration.ofSeconds(10);
  private static final Duration MAX_LENGTH = Duration.ofSeconds(1);
  private static final int BURSTS = 1500;
  private static final long BURST_NANOS = 100_000;

  private final CountDownLatch arrivals;

  Rush(int sessions) {
    arrivals = new CountDownLatch(sessions);
  }

  /** Waits for the other sessions, but not for ever: a lock may lawfully hold them. */
  void gather() throws InterruptedException {
    arrivals.countDown();
    arrivals.await(MAX_WAIT.toMillis(), TimeUnit.MILLISECONDS);
  }

  /**
   * Repeats a call beside those of the other sessions, and notes a result that differs. The calls
   * come in bursts, because a thread that wakes breaks into another's call, even on one core.
   */
  void repeat(Proxies.Call call, Observations seen) throws Throwable {
    gather();
    long end = System.nanoTime() + MAX_LENGTH.toNanos();
    List<String> first = words(seen.notingCrash(call));
    for (int burst = 0; burst == 0 || (burst < BURSTS && System.nanoTime() - end < 0); burst++) {
      long pause = System.nanoTime() + BURST_NANOS;
      do {
        List<String> again = words(seen.notingCrash(call));
        if (!again.equals(first)) {
          seen.breaches.add(
              "is not safe under threads: beside other calls, one source gave %s and then %s. %s"
                  .formatted(Json.of(first), Json.of(again), Fixes.SHARED_STATE));
          return;
        }
      } while (System.nanoTime() - pause < 0);
      LockSupport.parkNanos(1);
    }
  }

  /** The API's results have no {@code equals}, and findings come in any order. */
  private static List<String> words(@Nullable Object result) {
    List<String> words = new ArrayList<>();
    for (Object item : result instanceof List<?> list ? list : Collections.singleton(result)) {
      words.add(item instanceof Outcome outcome ? word(outcome) : String.valueOf(item));
    }
    Collections.sort(words);
    return words;
  }

  private static String word(Outcome outcome) {
    return outcome.content().map(bytes -> new String(bytes, UTF_8)).orElseGet(outcome::toString);
  }
}
