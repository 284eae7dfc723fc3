package dev.turnfmt.cli.daemon;

import dev.turnfmt.cli.runtime.Caller;
import dev.turnfmt.platform.Os;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Hands a hook to the daemon, which it starts if there is none or the one there is out of date. */
public final class HookClient {
  private static final int MAX_PAYLOAD_BYTES = 64 << 20;
  private static final long GREETING_MILLIS = 5000;
  private static final long START_NANOS = 15_000_000_000L;
  private static final long POLL_NANOS = 10_000_000;
  private static final List<String> INHERITED =
      List.of("HOME", "PATH", "TMPDIR", "XDG_", "JAVA_", "JDK_", "_JAVA_", "TURNFMT_DAEMON_");

  private HookClient() {}

  /**
   * Reads a payload; the rest of an oversized one is drained, so that the host's write does not
   * fail.
   */
  public static byte[] readPayload(InputStream in) throws IOException {
    byte[] payload = in.readNBytes(MAX_PAYLOAD_BYTES);
    if (payload.length == MAX_PAYLOAD_BYTES) {
      in.transferTo(OutputStream.nullOutputStream());
    }
    return payload;
  }

  /** Writes the daemon's answer, or returns false if the caller must do the work itself. */
  public static boolean forward(String host, byte[] payload, OutputStream out) throws IOException {
    Map<String, String> env = Caller.environment();
    if ("1".equals(env.get("TURNFMT_NO_DAEMON"))) {
      return false;
    }
    byte[] answer;
    try {
      Rendezvous rendezvous = Rendezvous.of(env);
      List<String> request = request(host, env);
      answer = ask(rendezvous.connect(), request, payload);
      if (answer == null) {
        answer = ask(connectToNewDaemon(rendezvous, env), request, payload);
      }
    } catch (IOException daemonFailed) {
      return false;
    }
    if (answer != null) {
      out.write(answer);
    }
    return answer != null;
  }

  private static List<String> request(String host, Map<String, String> env) throws IOException {
    List<String> request =
        new ArrayList<>(List.of(Wire.HOOK, host, System.getProperty("user.dir")));
    request.addAll(Build.places(env));
    for (Map.Entry<String, String> variable : env.entrySet()) {
      request.add(variable.getKey());
      request.add(variable.getValue());
    }
    return request;
  }

  /** Returns the answer, or null if no daemon took the request. */
  private static byte @Nullable [] ask(
      @Nullable SocketChannel channel, List<String> request, byte[] payload) throws IOException {
    if (channel == null) {
      return null;
    }
    try (channel) {
      Deadline greeting = Deadline.closeAfter(channel, GREETING_MILLIS);
      try {
        Wire.send(channel, request, payload);
        if (!Wire.text(Wire.receive(channel), 0).equals(Wire.ACCEPTED)) {
          return null;
        }
      } catch (IOException e) {
        if (channel.isOpen()) {
          return null; // It was just leaving.
        }
        throw e; // It is there, and does not answer.
      } finally {
        greeting.lift();
      }
      return Wire.receive(channel).get(0);
    }
  }

  /** Of many hooks that race here, the first starts the daemon and the others find it. */
  private static @Nullable SocketChannel connectToNewDaemon(
      Rendezvous rendezvous, Map<String, String> env) throws IOException {
    long start = System.nanoTime();
    try (FileChannel lock = rendezvous.startLock()) {
      Process daemon = null;
      while (System.nanoTime() - start < START_NANOS && (daemon == null || daemon.isAlive())) {
        boolean mayStart = daemon == null && lock.tryLock() != null;
        SocketChannel channel = rendezvous.connect();
        if (channel != null) {
          return channel;
        }
        if (mayStart) {
          daemon = startDaemon(env);
        }
        LockSupport.parkNanos(POLL_NANOS);
      }
      return rendezvous.connect();
    }
  }

  /**
   * The daemon outlives this agent, so it gets neither its secrets, its directory nor its process
   * group.
   */
  private static Process startDaemon(Map<String, String> env) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(Os.detached(Build.places(env).get(0) + "/bin/turnfmt", "daemon", "run"))
            .directory(new File("/"))
            .redirectInput(new File("/dev/null"))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().clear();
    for (Map.Entry<String, String> variable : env.entrySet()) {
      for (String prefix : INHERITED) {
        if (variable.getKey().startsWith(prefix)) {
          builder.environment().put(variable.getKey(), variable.getValue());
        }
      }
    }
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return builder.start();
  }
}
