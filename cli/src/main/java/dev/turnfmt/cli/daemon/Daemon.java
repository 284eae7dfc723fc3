package dev.turnfmt.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.cli.hook.Hooks;
import dev.turnfmt.cli.runtime.Cleanup;
import dev.turnfmt.cli.runtime.Installation;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.engine.Engine;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import jdk.net.ExtendedSocketOptions;

/**
 * Serves hooks with one warm engine until it is idle, out of date or told to stop. It gives up the
 * socket first and then finishes its requests, so that its successor can start at once.
 */
final class Daemon {
  private static final Duration DEFAULT_IDLE = Duration.ofMinutes(30);
  private static final long CHECK_MILLIS = 1000;
  private static final long REQUEST_MILLIS = 30_000;
  private static final int BACKLOG = 128;
  private static final int FIRST_PLACE = 3;

  private final Invocation invocation;
  private final Rendezvous rendezvous;
  private final List<String> places;
  private final List<String> build;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final CompletableFuture<Engine> engine = new CompletableFuture<>();
  private final Hooks hooks = new Hooks(engine::join, true);
  private final CountDownLatch retired = new CountDownLatch(1);
  private final AtomicInteger active = new AtomicInteger();
  private final AtomicLong served = new AtomicLong();
  private volatile long lastActive = System.nanoTime();

  Daemon(Invocation invocation) throws IOException {
    this.invocation = invocation;
    this.rendezvous = Rendezvous.of(invocation.env());
    this.places = Build.places(invocation.env());
    this.build = Build.describe(places);
  }

  void run() throws IOException, InterruptedException {
    try (FileChannel lock = rendezvous.ownerLock();
        ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      if (lock.tryLock() == null) {
        throw new Refusal("a daemon is running already; see `turnfmt daemon status`");
      }
      Files.deleteIfExists(rendezvous.socket());
      server.bind(UnixDomainSocketAddress.of(rendezvous.socket()), BACKLOG);
      Files.setPosixFilePermissions(
          rendezvous.socket(), PosixFilePermissions.fromString("rw-------"));
      Listener listener = new Listener(server, lock, Files.getOwner(rendezvous.socket()));
      threads.execute(listener::accept);
      Cleanup cleanup = Cleanup.of(() -> engine.thenAccept(Engine::close).join());
      try (cleanup) {
        engine.completeAsync(invocation::startEngine, threads).join();
        awaitReasonToLeave();
        listener.retire();
        threads.shutdown();
        threads.awaitTermination(10, TimeUnit.MINUTES);
      }
    }
  }

  private void awaitReasonToLeave() throws InterruptedException {
    String seconds = invocation.env().getOrDefault("TURNFMT_DAEMON_IDLE_SECONDS", "");
    Duration idle =
        seconds.matches("\\d{1,9}") ? Duration.ofSeconds(Long.parseLong(seconds)) : DEFAULT_IDLE;
    while (!retired.await(CHECK_MILLIS, TimeUnit.MILLISECONDS)) {
      if (!Files.exists(rendezvous.socket())
          || (active.get() == 0 && System.nanoTime() - lastActive > idle.toNanos())) {
        return;
      }
    }
  }

  private final class Listener {
    private final ServerSocketChannel server;
    private final FileChannel lock;
    private final UserPrincipal owner;

    Listener(ServerSocketChannel server, FileChannel lock, UserPrincipal owner) {
      this.server = server;
      this.lock = lock;
      this.owner = owner;
    }

    void accept() {
      try {
        while (server.isOpen()) {
          SocketChannel client = server.accept();
          threads.execute(() -> serve(client));
        }
      } catch (IOException | RejectedExecutionException closed) {
        retired.countDown();
      }
    }

    synchronized void retire() throws IOException {
      if (lock.isOpen()) {
        Files.deleteIfExists(rendezvous.socket());
        server.close();
        lock.close();
        retired.countDown();
      }
    }

    private void serve(SocketChannel client) {
      active.incrementAndGet();
      try (client) {
        if (client.getOption(ExtendedSocketOptions.SO_PEERCRED).user().equals(owner)) {
          Deadline deadline = Deadline.closeAfter(client, REQUEST_MILLIS);
          List<byte[]> request = Wire.receive(client);
          deadline.lift();
          respond(client, request);
        }
      } catch (IOException ignored) {
        // The client has gone, or finds the connection closed and does the work itself.
      } finally {
        active.decrementAndGet();
      }
    }

    private void respond(SocketChannel client, List<byte[]> request) throws IOException {
      List<String> fields =
          request.subList(0, Math.max(0, request.size() - 1)).stream()
              .map(field -> new String(field, UTF_8))
              .toList();
      String kind = Wire.text(request, 0);
      int firstVariable = FIRST_PLACE + places.size();
      if (kind.equals(Wire.HOOK)
          && fields.size() >= firstVariable
          && fields.subList(FIRST_PLACE, firstVariable).equals(places)
          && Build.describe(places).equals(build)) {
        Wire.send(client, Wire.ACCEPTED);
        Map<String, String> env = new HashMap<>();
        for (int at = firstVariable; at + 1 < fields.size(); at += 2) {
          env.put(fields.get(at), fields.get(at + 1));
        }
        String answer =
            hooks.answer(
                new Hooks.Call(
                    fields.get(1),
                    new ByteArrayInputStream(request.get(request.size() - 1)),
                    Path.of(fields.get(2)),
                    env));
        served.incrementAndGet();
        lastActive = System.nanoTime();
        Wire.send(client, answer);
        return;
      }
      // Anything else is a stop, or comes from another turnfmt, which needs a daemon of its own.
      if (!kind.equals(Wire.STATUS)) {
        retire();
      }
      Wire.send(
          client,
          Long.toString(ProcessHandle.current().pid()),
          served
              + " hooks served, "
              + Installation.nameAndVersion()
              + ", JDK "
              + places.get(2)
              + ", socket "
              + rendezvous.socket());
    }
  }
}
