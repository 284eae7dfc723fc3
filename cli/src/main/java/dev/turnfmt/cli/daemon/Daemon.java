package dev.turnfmt.cli.daemon;

import dev.turnfmt.cli.hook.Hooks;
import dev.turnfmt.cli.runtime.Cleanup;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Installation;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.platform.ProcessTree;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Serves a mailbox's hooks with one warm engine until it is idle, out of date or told to stop.
 *
 * <p>One thread waits for the bell and takes the calls. Each call gets a thread that answers it and
 * one that keeps in touch with its hook. The main thread keeps house. A daemon that leaves gives up
 * the mailbox first and then finishes its calls, so that its successor can start at once.
 */
public final class Daemon {
  private static final Duration DEFAULT_IDLE = Duration.ofMinutes(30);
  private static final Duration QUIET_BEFORE_TIDYING = Duration.ofSeconds(5);
  private static final long CHECK_MILLIS = 1000;

  /** Less than a hook waits before it starts a replacement. */
  private static final Duration NEGLECT = Duration.ofSeconds(5);

  private final Invocation invocation;
  private final Mailbox mailbox;
  private final Build build;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final CompletableFuture<Engine> engine = new CompletableFuture<>();
  private final Hooks hooks = new Hooks(engine::join, true);
  private final Map<HookFiles, Client> clients = new ConcurrentHashMap<>();
  private final CountDownLatch leaving = new CountDownLatch(1);
  private volatile long lastActive = System.nanoTime();

  private Daemon(Invocation invocation, Mailbox mailbox) {
    this.invocation = invocation;
    this.mailbox = mailbox;
    this.build = currentBuild();
  }

  /** Of the daemons that racing hooks start for a mailbox, all but one return at once. */
  public static int run(Invocation invocation, Path folder) {
    Mailbox mailbox = new Mailbox(folder);
    try (FileChannel lock = mailbox.openLock()) {
      if (lock.tryLock() != null || (evictIfStuck(mailbox) && awaitLock(lock))) {
        new Daemon(invocation, mailbox).serve(lock);
      }
      return ExitCode.OK;
    } catch (IOException | InterruptedException e) {
      return ExitCode.explain(e, invocation);
    }
  }

  private static boolean evictIfStuck(Mailbox mailbox) throws IOException {
    Optional<Mailbox.Tenant> stuck =
        mailbox.tenant().filter(any -> mailbox.isNeglectedFor(NEGLECT));
    stuck.ifPresent(tenant -> kill(tenant.process()));
    return stuck.isPresent();
  }

  static void kill(ProcessHandle daemon) {
    new ProcessTree("TURNFMT_DAEMON", Long.toString(daemon.pid()))
        .end(Optional.of(daemon), Duration.ZERO);
  }

  /** A killed process holds its lock until its last thread has gone. */
  private static boolean awaitLock(FileChannel lock) throws IOException {
    for (int tries = 0; tries < 100; tries++) {
      if (lock.tryLock() != null) {
        return true;
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
    }
    return false;
  }

  private void serve(FileChannel lock) throws IOException, InterruptedException {
    Cleanup cleanup = Cleanup.of(this::cutShort);
    try (cleanup) {
      try (lock;
          FileChannel bell = Pipes.openToRead(mailbox.bell())) {
        mailbox.moveIn(Installation.nameAndVersion() + ", Java " + Runtime.version());
        mailbox.sweep(clients::containsKey);
        threads.execute(() -> listen(bell));
        engine.completeAsync(invocation::startEngine, threads);
        keepHouse();
        mailbox.moveOut();
      }
      synchronized (this) {
        threads.shutdown();
      }
      mailbox.calls().forEach(Client::sendOn);
      threads.awaitTermination(10, TimeUnit.MINUTES);
    }
  }

  /** After a signal, the waiting hooks turn to another daemon. */
  private void cutShort() {
    synchronized (this) {
      // No call may be taken between the two: it would meet a closed engine.
      leaving.countDown();
      clients.values().forEach(Client::dismiss);
    }
    if (engine.isDone() && !engine.isCompletedExceptionally()) {
      engine.join().close();
    }
    try {
      threads.awaitTermination(2, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void keepHouse() throws InterruptedException {
    String seconds = invocation.env().getOrDefault("TURNFMT_DAEMON_IDLE_SECONDS", "");
    Duration idle =
        seconds.matches("\\d{1,9}") ? Duration.ofSeconds(Long.parseLong(seconds)) : DEFAULT_IDLE;
    long tidiedAfter = 0;
    while (!leaving.await(CHECK_MILLIS, TimeUnit.MILLISECONDS)
        && mailbox.isInhabited()
        && !isQuietFor(idle)) {
      if (tidiedAfter != lastActive && isQuietFor(QUIET_BEFORE_TIDYING)) {
        tidiedAfter = lastActive;
        mailbox.sweep(clients::containsKey);
        // An idle JVM never collects, and so would keep the heap of its largest flush.
        System.gc();
      }
    }
  }

  private boolean isQuietFor(Duration time) {
    return clients.isEmpty() && System.nanoTime() - lastActive > time.toNanos();
  }

  private void listen(FileChannel bell) {
    ByteBuffer rung = ByteBuffer.allocate(512);
    try {
      do {
        takeCalls();
        bell.read(rung.clear());
      } while (!asksToStop(rung.flip()) && currentBuild().equals(build));
    } catch (IOException ignored) {
      // The bell was closed.
    } finally {
      leaving.countDown();
    }
  }

  private static boolean asksToStop(ByteBuffer rung) {
    while (rung.hasRemaining()) {
      if (rung.get() == Mailbox.STOP) {
        return true;
      }
    }
    return false;
  }

  private synchronized void takeCalls() {
    if (threads.isShutdown() || leaving.getCount() == 0) {
      return;
    }
    for (HookFiles files : mailbox.calls()) {
      try {
        if (clients.containsKey(files)) {
          files.call().toFile().delete(); // Its hook missed a pulse, and has called again.
        } else {
          Client.take(files).ifPresent(client -> start(files, client));
        }
      } catch (IOException hookHasCleanedUp) {
        files.call().toFile().delete();
      }
    }
  }

  private void start(HookFiles files, Client client) {
    clients.put(files, client);
    threads.execute(() -> answer(files, client));
    threads.execute(client::pulse);
  }

  private void answer(HookFiles files, Client client) {
    try (client) {
      hooks.answer(client.call(), client);
    } catch (IOException hookHasCleanedUp) {
      // It gave up on the daemon, and does the work itself.
    } finally {
      lastActive = System.nanoTime();
      clients.remove(files);
    }
  }

  private Build currentBuild() {
    return Build.of(mailbox.java(), invocation.installation(), invocation.user().plugins());
  }
}
