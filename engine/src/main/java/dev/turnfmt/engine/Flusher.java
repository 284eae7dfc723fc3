package dev.turnfmt.engine;

import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.check.Baselines;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.flush.Flush;
import dev.turnfmt.engine.flush.Mode;
import dev.turnfmt.engine.flush.Review;
import dev.turnfmt.engine.flush.TextFlush;
import dev.turnfmt.engine.flush.WarmUp;
import dev.turnfmt.engine.flush.Workbench;
import dev.turnfmt.engine.history.Pause;
import dev.turnfmt.engine.history.Recording;
import dev.turnfmt.engine.memory.Holds;
import dev.turnfmt.engine.memory.SessionMemory;
import dev.turnfmt.engine.report.HoldText;
import dev.turnfmt.engine.report.Notice;
import dev.turnfmt.engine.report.OpenError;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.report.Summary;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.engine.store.Store;
import dev.turnfmt.platform.UserDirs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** Runs one session's flushes, one at a time, and stops them for good when the session ends. */
final class Flusher {
  private final Services services;
  private final Baselines baselines;
  private final ProjectView project;
  private final SessionMemory memory;
  private final SessionSettings settings;
  private final Map<String, String> environment;
  private final ReentrantLock flushing = new ReentrantLock();
  private volatile Cancellation current = new Cancellation();
  private volatile boolean ended;

  Flusher(Engine engine, ProjectView project, SessionMemory memory, SessionSettings settings) {
    this.settings = settings;
    this.services = engine.services();
    this.baselines = engine.baselines();
    this.project = project;
    this.memory = memory;
    this.environment = settings.environment();
  }

  /** Mends what a killed session left behind, and lets the tools prepare in the background. */
  void start(boolean warmUp) {
    services
        .providers()
        .problems()
        .forEach(problem -> memory.notices().once(Notice.of(Notice.Kind.PLUGIN_FAILED, problem)));
    LoadedConfig config = project.latest();
    new Store(UserDirs.of(environment), config.sources().top()).recover(memory.notices());
    if (warmUp && project.distrust(config).isEmpty()) {
      WarmUp.start(services, config, environment);
      if (!hasEdited() && ban(config, Mode.TURN).isEmpty()) {
        baselines.start(memory.id(), config, environment);
      }
    }
  }

  Report flushQueue(Mode mode) {
    return flushQueue(mode, Optional.empty());
  }

  /** Settles at a point where open errors hold. */
  Report settleAndReview(HoldText wording) {
    return flushQueue(Mode.SETTLE, Optional.of(wording));
  }

  private Report flushQueue(Mode mode, Optional<HoldText> holding) {
    return inTurn(() -> takeAndFlush(mode, holding));
  }

  private Report takeAndFlush(Mode mode, Optional<HoldText> holding) {
    Set<Path> files = memory.queue().take(mode.settling());
    try {
      boolean mayHaveWork = !files.isEmpty() || (mode.settling() && hasEdited());
      return mayHaveWork ? flush(files, watched(mode), holding) : pendingNotices();
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError | LinkageError e) {
      memory.queue().add(files);
      memory.notices().once("turnfmt itself failed, and the files stay queued: " + e);
      return pendingNotices();
    }
  }

  /** Runs a flush once it is its turn. From then on it is the one that can be cancelled. */
  private <T> T inTurn(Supplier<T> flush) {
    if (flushing.isHeldByCurrentThread()) {
      throw new IllegalStateException("a listener cannot start a flush within its session's own");
    }
    return betweenFlushes(
        () -> {
          current = new Cancellation(settings.cancelled());
          requireOpen();
          return flush.get();
        });
  }

  private Mode watched(Mode mode) {
    return mode.withListeners(
        settings.onDiff().map(this::guarded), settings.onProgress().map(this::guarded));
  }

  /** The files are written by then, so the host's fault must not cost the report. */
  private <T, U> BiConsumer<T, U> guarded(BiConsumer<T, U> listener) {
    return (first, second) -> {
      try {
        listener.accept(first, second);
      } catch (RuntimeException | Error e) {
        memory.notices().once("A listener of the host failed: " + e);
      }
    };
  }

  private Report flush(Set<Path> files, Mode mode, Optional<HoldText> holding) {
    if (hasEdited() && mode.settling()) {
      baselines.handOver(memory.id(), memory.checks());
    } else if (hasEdited()) {
      baselines.windDown(memory.id());
    }
    LoadedConfig config = project.refresh();
    Optional<Flush.Ban> ban = ban(config, mode);
    boolean reviews = holding.isPresent() && config.config().finishClean() && ban.isEmpty();
    if (reviews && (memory.holds().hasWorked() || !files.isEmpty())) {
      memory.checks().doubtOpenErrors();
    }
    if (files.isEmpty() && !reviews && !memory.checks().anyDue()) {
      return pendingNotices();
    }
    Workbench bench = workbench(config, mode);
    Flush.Result result = new Flush(bench, mode, recording(config, mode)).run(files, ban);
    memory.queue().add(result.unfinished());
    memory.queue().holdBack(result.heldBack());
    return reviews
        ? reviewed(result.summary(), new Review(bench).openErrors(), holding.orElseThrow())
        : new Report(result.summary());
  }

  private Report reviewed(Summary summary, List<OpenError> errors, HoldText wording) {
    if (current.isRequested()) {
      return new Report(summary);
    }
    Path cwd = project.latest().sources().cwd();
    Holds.Decision decision = memory.holds().decide(errors, memory.earlier()::firstName);
    if (decision.verdict() == Holds.Verdict.GIVE_UP) {
      memory
          .notices()
          .add(
              "The work goes on with new errors open; `turnfmt format --changed --check` lists"
                  + " them.");
    }
    return new Report(
        summary.withNotices(memory.notices().take()),
        Optional.of(errors).filter(some -> !some.isEmpty()).map(some -> HoldText.list(some, cwd)),
        Optional.of(decision)
            .filter(it -> it.verdict() == Holds.Verdict.HOLD)
            .map(it -> wording.of(it.errors(), cwd)));
  }

  private boolean hasEdited() {
    return memory.checks().firstEdit().isPresent();
  }

  Report flushApart(List<Path> files, Mode mode) {
    return inTurn(
        () -> {
          LoadedConfig config = project.refresh();
          Flush flush = new Flush(workbench(config, mode), mode, recording(config, mode));
          return new Report(flush.run(files, ban(config, mode)).summary());
        });
  }

  FormattedText flushText(Path file, String text) {
    return inTurn(
        () -> {
          LoadedConfig config = project.refresh();
          TextFlush.Result result =
              new TextFlush(workbench(config, Mode.TEXT)).run(file, text, ban(config, Mode.TEXT));
          return new FormattedText(result.text(), new Report(result.summary()));
        });
  }

  /** Settles a last time, unless a flush is running or the session has ended. */
  Report settleIfIdle() {
    if (flushing.isHeldByCurrentThread() || !flushing.tryLock()) {
      return Report.EMPTY;
    }
    try {
      current = new Cancellation(settings.cancelled());
      return ended ? Report.EMPTY : takeAndFlush(Mode.SETTLE, Optional.empty());
    } finally {
      flushing.unlock();
    }
  }

  void cancel() {
    ended = true;
    cancelCurrent();
  }

  void cancelCurrent() {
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

  /** A pause is for agents alone. */
  private Optional<Flush.Ban> ban(LoadedConfig config, Mode mode) {
    if (!mode.byPerson() && new Pause(UserDirs.of(environment), config.sources()).isOn()) {
      String notice = "Formatting is paused in this project; `turnfmt resume` restarts it.";
      return Optional.of(new Flush.Ban(Skip.PAUSED, Notice.of(Notice.Kind.PAUSED, notice)));
    }
    return project
        .distrust(config)
        .map(why -> new Flush.Ban(Skip.UNTRUSTED, Notice.of(Notice.Kind.UNTRUSTED, why)));
  }

  private Optional<Recording> recording(LoadedConfig config, Mode mode) {
    String reason = mode.byPerson() ? "format" : mode.settling() ? "settle" : "turn";
    return mode.preview()
        ? Optional.empty()
        : Optional.of(
            new Recording(
                UserDirs.of(environment), config, settings.host(), reason, memory.notices()));
  }

  private Workbench workbench(LoadedConfig config, Mode mode) {
    return new Workbench(services, config, environment, memory, mode.byPerson(), current);
  }

  private Report pendingNotices() {
    List<Notice> pending = memory.notices().take();
    return pending.isEmpty() ? Report.EMPTY : new Report(Summary.ofNotices(pending));
  }
}
