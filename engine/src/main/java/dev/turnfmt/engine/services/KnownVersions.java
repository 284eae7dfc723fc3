package dev.turnfmt.engine.services;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The versions that installations gave a short while ago, so that a flush need not ask again. */
public final class KnownVersions {
  /** A version manager's shim changes versions without changing itself. */
  private static final Duration SHELF_LIFE = Duration.ofMinutes(10);

  private record Answer(String version, long givenAt) {
    boolean isStale() {
      return System.nanoTime() - givenAt > SHELF_LIFE.toNanos();
    }
  }

  private final Map<Object, Answer> answers = new ConcurrentHashMap<>();

  public Optional<String> of(Object installation) {
    return Optional.ofNullable(answers.get(installation))
        .filter(answer -> !answer.isStale())
        .map(Answer::version);
  }

  public void put(Object installation, String version) {
    answers.values().removeIf(Answer::isStale);
    answers.put(installation, new Answer(version, System.nanoTime()));
  }

  public void forget(Object installation) {
    answers.remove(installation);
  }
}
