package dev.turnfmt.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the calls of several sessions overlap, as by chance they would only rarely. */
final class Rush {
  private static final Duration MAX_WAIT = Duration.ofSeconds(10);
  private static final Duration LENGTH = Duration.ofMillis(250);

  private final CountDownLatch arrivals;

  Rush(int sessions) {
    arrivals = new CountDownLatch(sessions);
  }

  /** Waits for the other sessions, but not for ever: a lock may lawfully hold them. */
  void gather() throws InterruptedException {
    arrivals.countDown();
    arrivals.await(MAX_WAIT.toMillis(), TimeUnit.MILLISECONDS);
  }

  /** Repeats a call beside those of the other sessions, and reports a result that differs. */
  @Nullable Object repeat(Proxies.Call call, Observations seen) throws Throwable {
    gather();
    long end = System.nanoTime() + LENGTH.toNanos();
    Object first = seen.notingCrash(call);
    List<String> expected = words(first);
    do {
      List<String> again = words(seen.notingCrash(call));
      if (!again.equals(expected)) {
        seen.breaches.add(
            "is not safe under threads: beside other calls, one source gave %s and then %s. %s"
                .formatted(Json.of(expected), Json.of(again), Fixes.SHARED_STATE));
        break;
      }
    } while (System.nanoTime() - end < 0);
    return first;
  }

  /** The API's results have no {@code equals}, and findings come in any order. */
  private static List<String> words(@Nullable Object result) {
    Stream<?> items = result instanceof List<?> list ? list.stream() : Stream.ofNullable(result);
    return items.map(Rush::word).sorted().toList();
  }

  private static String word(Object item) {
    return item instanceof Outcome outcome
        ? outcome.content().map(bytes -> new String(bytes, UTF_8)).orElseGet(outcome::toString)
        : String.valueOf(item);
  }
}
