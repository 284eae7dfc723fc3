package dev.turnfmt.engine;

import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.flush.Flush;
import dev.turnfmt.engine.flush.Mode;
import dev.turnfmt.engine.flush.WarmUp;
import dev.turnfmt.engine.memory.SessionMemory;
import dev.turnfmt.engine.report.Notice;
import dev.turnfmt.engine.report.Summary;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.engine.store.Store;
import dev.turnfmt.platform.UserDirs;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Runs one session's flushes, one at a time, and stops them for good when the session ends. */
final class Flusher {
  private final Services services;
  private final ProjectView project;
  private final SessionMemory memory;
  private final Map<String, String> environment;
  private final BooleanSupplier cancelled;
  private final ReentrantLock flushing = new ReentrantLock();
  private volatile Cancellation current = new Cancellation();
  private volatile boolean ended;

  Flusher(
      Services services,
      ProjectView project,
      SessionMemory memory,
      Map<String, String> environment,
      BooleanSupplier cancelled) {
    this.cancelled = cancelled;
    this.services = services;
    this.project = project;
    this.memory = memory;
    this.environment = environment;
  }

  /** Mends what a killed session left behind, and lets the tools prepare in the background. */
  void start(boolean warmUp) {
    services.providers().problems().forEach(memory.notices()::once);
    LoadedConfig config = project.latest();
    new Store(UserDirs.of(environment), config.sources().top()).recover(memory.notices());
    if (warmUp && project.distrust(config).isEmpty()) {
      WarmUp.start(services, config, environment);
    }
  }

  Report flushQueue(Mode mode) {
    flushing.lock();
    try {
      requireOpen();
      Set<Path> files = memory.queue().take(mode.settling());
      if (files.isEmpty()) {
        return pendingNotices();
      }
      try {
        Flush.Result result = run(files, mode);
        memory.queue().add(result.unfinished());
        memory.queue().holdBack(result.heldBack());
        return new Report(result.summary());
      } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
        memory.queue().add(files);
        memory.notices().once("turnfmt itself failed, and the files stay queued: " + e);
        return pendingNotices();
      }
    } finally {
      flushing.unlock();
    }
  }

  Report flushApart(List<Path> files, Mode mode) {
    flushing.lock();
    try {
      requireOpen();
      return new Report(run(files, mode).summary());
    } finally {
      flushing.unlock();
    }
  }

  /** Settles a last time, unless another thread is in mid-flush or the session has ended. */
  Report settleIfIdle() {
    if (!flushing.tryLock()) {
      return Report.EMPTY;
    }
    try {
      return ended ? Report.EMPTY : flushQueue(Mode.SETTLE);
    } finally {
      flushing.unlock();
    }
  }

  void cancel() {
    ended = true;
    current.request();
  }

  /** Cancels, and acts once a running flush has wound down. */
  void end(Runnable afterwards) {
    cancel();
    betweenFlushes(
        () -> {
          afterwards.run();
          return true;
        });
  }

  <T> T betweenFlushes(Supplier<T> work) {
    flushing.lock();
    try {
      return work.get();
    } finally {
      flushing.unlock();
    }
  }

  void requireOpen() {
    if (ended) {
      throw new IllegalStateException("the session has ended");
    }
  }

  private Flush.Result run(Collection<Path> files, Mode mode) {
    Cancellation cancellation = new Cancellation(cancelled);
    current = cancellation;
    if (ended) {
      cancellation.request();
    }
    LoadedConfig config = project.refresh();
    return new Flush(services, config, environment, memory, mode, cancellation)
        .run(files, project.distrust(config));
  }

  private Report pendingNotices() {
    List<Notice> pending = memory.notices().take();
    return pending.isEmpty() ? Report.EMPTY : new Report(Summary.ofNotices(pending));
  }
}
