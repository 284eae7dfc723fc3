package dev.turnfmt.engine.process;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;

/**
 * The long-lived processes of one engine, and none that has long been idle. Two launches share one
 * unless they differ in the command, the folder, or a variable that it reads.
 */
public final class Workers implements AutoCloseable {
  private static final int MAX_KEPT = 8;
  private static final Duration MAX_IDLE = Duration.ofMinutes(30);

  /** Variables that shells change for every command, and that must not cost a warm worker. */
  private static final Set<String> INCIDENTAL = Set.of("_", "PWD", "OLDPWD", "SHLVL");

  private final Executor threads;

  /** The most recently used is the last. */
  private final List<Slot> slots = new ArrayList<>();

  private boolean sweeping;
  private boolean closed;

  private static final class Slot {
    final Object command;
    final WorkerSlot worker;
    int users;
    long lastUsed;

    Slot(Object command, WorkerSlot worker) {
      this.command = command;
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
    Launch wanted = new Launch(launch.arguments(), launch.directory(), environment);
    Object command = commandOf(launch);
    byte[] frame = Frames.encode(request);
    Optional<List<String>> reply = Optional.empty();
    while (reply.isEmpty()) {
      Slot slot = checkOut(command, wanted);
      try {
        reply = slot.worker.ask(frame, environment, limits, patience);
      } finally {
        checkIn(slot);
      }
    }
    return reply.get();
  }

  /** Version managers give each shell a link of its own to the folder of one program. */
  private static Object commandOf(Launch launch) {
    List<String> words = launch.arguments();
    Path program = Path.of(words.get(0));
    return List.of(
        FileTree.real(FileTree.parent(program)).resolve(FileTree.name(program)),
        words.subList(1, words.size()),
        launch.directory());
  }

  private synchronized Slot checkOut(Object command, Launch wanted) {
    if (closed) {
      throw new CancellationException("the engine is closed");
    }
    Slot slot =
        slots.stream()
            .filter(it -> it.command.equals(command) && it.worker.maySuit(wanted.environment()))
            .findFirst()
            .orElseGet(() -> new Slot(command, new WorkerSlot(wanted, threads)));
    slots.remove(slot);
    slots.add(slot);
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
    if (slots.size() > MAX_KEPT) {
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
    for (Iterator<Slot> each = slots.iterator(); each.hasNext(); ) {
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
    slots.forEach(slot -> slot.worker.stop());
    slots.clear();
    notifyAll();
  }
}
