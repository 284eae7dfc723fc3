package dev.turnfmt.engine.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.report.Fault;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Formats sources one by one on a few threads. A lane that hangs costs its own source, and is
 * replaced.
 */
final class Lanes {
  /** A tool that hangs on every file must not cost a deadline for each. */
  private static final int MAX_TIMEOUTS = 3;

  private static final int MAX_LANES =
      Math.max(2, Math.min(8, Runtime.getRuntime().availableProcessors()));

  private final Watchdog watchdog;
  private final Duration deadline;
  private final Config.Output caps;
  private final Map<Thread, Lease> leases;
  private final List<Source> sources;
  private final Context.SourceTask<Outcome> task;
  private final AtomicReferenceArray<@Nullable Outcome> outcomes;
  private final AtomicInteger next = new AtomicInteger();
  private final AtomicInteger timeouts = new AtomicInteger();

  private record Lane(Lease lease, Future<Boolean> work) {}

  Lanes(
      Sandbox sandbox,
      Duration deadline,
      Map<Thread, Lease> leases,
      List<Source> sources,
      Context.SourceTask<Outcome> task) {
    this.watchdog = sandbox.watchdog;
    this.deadline = deadline;
    this.caps = sandbox.project.config().output();
    this.leases = leases;
    this.sources = sources;
    this.task = task;
    this.outcomes = new AtomicReferenceArray<>(sources.size());
  }

  List<Outcome> run() {
    Deque<Lane> lanes = new ArrayDeque<>();
    while (lanes.size() < Math.min(MAX_LANES, sources.size())) {
      lanes.add(startLane());
    }
    for (Lane lane = lanes.poll(); lane != null; lane = lanes.poll()) {
      try {
        watchdog.await(lane.lease(), lane.work());
      } catch (ToolException hung) {
        timeouts.incrementAndGet();
        if (mayGoOn()) {
          lanes.add(startLane());
        }
      }
    }
    Outcome unfinished = Outcome.failed(Watchdog.TIMEOUT);
    return IntStream.range(0, sources.size())
        .mapToObj(at -> requireNonNullElse(outcomes.get(at), unfinished))
        .toList();
  }

  private Lane startLane() {
    Lease lease = new Lease(deadline);
    return new Lane(lease, watchdog.start(() -> work(lease)));
  }

  private boolean work(Lease lease) {
    leases.put(Thread.currentThread(), lease);
    try {
      for (int at = next.getAndIncrement();
          at < sources.size() && mayGoOn();
          at = next.getAndIncrement()) {
        Outcome outcome = attempt(task, sources.get(at));
        lease.renew();
        outcomes.set(at, outcome.failure().map(cause -> shortened(outcome, cause)).orElse(outcome));
      }
      return true;
    } finally {
      leases.remove(Thread.currentThread());
    }
  }

  private boolean mayGoOn() {
    return timeouts.get() < MAX_TIMEOUTS && !watchdog.cancellation().isRequested();
  }

  /** Thousands of failures must not each keep all their output. */
  private Outcome shortened(Outcome outcome, CommandResult failure) {
    if (failure.ending() == CommandResult.Ending.TIMEOUT) {
      timeouts.incrementAndGet();
    }
    Fault fault = Fault.of("", failure, caps);
    byte[] stdout = fault.stdout().getBytes(UTF_8);
    CommandResult cut = CommandResult.of(fault.ending(), fault.exitCode(), stdout, fault.stderr());
    return outcome.content().map(kept -> Outcome.failed(cut, kept)).orElse(Outcome.failed(cut));
  }

  static Outcome attempt(Context.SourceTask<Outcome> task, Source source) {
    try {
      return requireNonNull(task.run(source), "the formatter returned null");
    } catch (ToolException | RuntimeException | Error e) {
      return Watchdog.asToolException(e).outcome();
    }
  }
}
