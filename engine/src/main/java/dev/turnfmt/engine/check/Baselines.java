package dev.turnfmt.engine.check;

import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.engine.tools.Toolbox;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * The {@link Baseline} of each session, until its first settle after an edit. They belong to the
 * engine, because a host's hooks suspend a session long before one ends.
 */
public final class Baselines implements AutoCloseable {
  /** A suspended session may never come back. */
  private static final int MAX_KEPT = 64;

  private final Services services;
  private final Map<Long, Baseline> bySession = new LinkedHashMap<>();

  /** The end of each project's line: agents that start together must not all compile at once. */
  private final Map<Path, CompletableFuture<?>> lines = new HashMap<>();

  public Baselines(Services services) {
    this.services = services;
  }

  /**
   * Returns at once. It does nothing for a session that has one, or for a project without checks.
   */
  public synchronized void start(
      long session, LoadedConfig project, Map<String, String> environment) {
    Config config = project.config();
    if (bySession.containsKey(session)
        || !config.tellsNewFromOld()
        || !new Toolbox(config, services.providers()).hasChecks()) {
      return;
    }
    if (bySession.size() == MAX_KEPT) {
      remove(bySession.keySet().iterator().next()).ifPresent(Baseline::cancel);
    }
    Baseline baseline = new Baseline();
    bySession.put(session, baseline);
    lines.values().removeIf(CompletableFuture::isDone);
    CompletableFuture<?> ahead =
        lines.getOrDefault(project.root(), CompletableFuture.completedFuture(true));
    lines.put(
        project.root(),
        ahead.whenCompleteAsync(
            (any, fault) -> baseline.take(services, project, environment), services.threads()));
  }

  /** Notes that a session has edited a file, so that a check that starts now would see the edit. */
  public synchronized void windDown(long session) {
    Optional.ofNullable(bySession.get(session)).ifPresent(Baseline::windDown);
  }

  /** Ends a session's baseline, and gives the session what was learnt before its first edit. */
  public void handOver(long session, CheckMemory memory) {
    remove(session).map(Baseline::stop).ifPresent(memory::adopt);
  }

  public void drop(long session) {
    remove(session).ifPresent(Baseline::stop);
  }

  private synchronized Optional<Baseline> remove(long session) {
    return Optional.ofNullable(bySession.remove(session));
  }

  @Override
  public synchronized void close() {
    bySession.values().forEach(Baseline::cancel);
    bySession.values().forEach(Baseline::stop);
    bySession.clear();
  }
}
