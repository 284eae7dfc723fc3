package dev.turnfmt.engine.process;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.platform.Launch;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;

/**
 * The long-lived processes of one engine: one for each distinct launch, and none that has long been
 * idle.
 */
public final class Workers implements AutoCloseable {
  private static final int MAX_KEPT = 8;
  private static final Duration MAX_IDLE = Duration.ofMinutes(30);

  /** Variables that shells change for every command, and that must not cost a warm worker. */
  private static final Set<String> INCIDENTAL = Set.of("_", "PWD", "OLDPWD", "SHLVL");

  private final Executor threads;
  private final Map<Launch, Slot> slots = new LinkedHashMap<>(16, 0.75f, true);
  private boolean sweeping;
  private boolean closed;

  private static final class Slot {
    final WorkerSlot worker;
    int users;
    long lastUsed;

    Slot(WorkerSlot worker) {
      this.worker = worker;
    }
  }

  public Workers(Executor threads) {
    this.threads = threads;
  }

  /** Asks the worker of a launch, and asks a new one if it died. */
  public List<String> ask(Launch launch, List<String> request, Commands limits, Patience patience)
      throws IOException, ToolException, Patience.Exhausted {
    Map<String, String> environment = new HashMap<>(launch.environment());
    environment.keySet().removeAll(INCIDENTAL);
    Launch key = new Launch(launch.arguments(), launch.directory(), environment);
    byte[] frame = Frames.encode(request);
    Slot slot = checkOut(key);
    try {
      return slot.worker.ask(frame, limits, patience);
    } finally {
      checkIn(slot);
    }
  }

  private synchronized Slot checkOut(Launch key) {
    if (closed) {
      throw new CancellationException("the engine is closed");
    }
    Slot slot = slots.computeIfAbsent(key, unused -> new Slot(new WorkerSlot(key, threads)));
    slot.users++;
    if (!sweeping) {
      sweeping = true;
      threads.execute(this::sweep);
    }
    return slot;
  }

  private synchronized void checkIn(Slot slot) {
    slot.users--;
    slot.lastUsed = System.nanoTime();
    if (closed) {
      slot.worker.stop();
    } else if (slots.size() > MAX_KEPT) {
      stopUnneeded();
    }
  }

  private synchronized void sweep() {
    try {
      while (!closed && !slots.isEmpty()) {
        wait(MAX_IDLE.toMillis() / 10);
        stopUnneeded();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    sweeping = false;
  }

  /** Goes from the least recently used on. */
  private void stopUnneeded() {
    for (Iterator<Slot> each = slots.values().iterator(); each.hasNext(); ) {
      Slot slot = each.next();
      if (slot.users == 0
          && !slot.worker.isBusy()
          && (slots.size() > MAX_KEPT || System.nanoTime() - slot.lastUsed > MAX_IDLE.toNanos())) {
        each.remove();
        slot.worker.stop();
      }
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    slots.values().forEach(slot -> slot.worker.stop());
    slots.clear();
    notifyAll();
  }
}
