package dev.turnfmt.engine.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A started process and everything that it starts. */
final class ProcessTree {
  /** A mark that descendants inherit, by which those whose parent has gone are still found. */
  static final String MARK = "TURNFMT_PROCESS";

  private static final String OWN_PREFIX =
      Long.toHexString(ThreadLocalRandom.current().nextLong()) + "-";
  private static final AtomicLong SERIAL = new AtomicLong();
  private static final int KILL_ROUNDS = 50;

  private final Process process;
  private final String mark;

  private ProcessTree(Process process, String mark) {
    this.process = process;
    this.mark = mark;
  }

  static ProcessTree start(Launch launch) throws IOException {
    String mark = OWN_PREFIX + SERIAL.incrementAndGet();
    ProcessBuilder builder =
        new ProcessBuilder(launch.arguments()).directory(launch.directory().toFile());
    Map<String, String> environment = builder.environment();
    environment.clear();
    environment.putAll(launch.environment());
    environment.put("PWD", launch.directory().toString());
    environment.put(MARK, mark);
    return new ProcessTree(builder.start(), mark);
  }

  Process process() {
    return process;
  }

  /** Kills the whole tree, and returns once none of it can write a file any more. */
  void kill() {
    List<ProcessHandle> descendants =
        process.isAlive() ? process.descendants().toList() : List.of();
    process.toHandle().destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    for (int round = 0; round < KILL_ROUNDS; round++) {
      List<ProcessHandle> left =
          Stream.concat(marked(), descendants.stream().filter(ProcessTree::isRunning)).toList();
      if (left.isEmpty() && !process.isAlive()) {
        return;
      }
      left.forEach(ProcessHandle::destroyForcibly);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
    }
  }

  /** A process that has ended counts as alive until it is collected, but has no command. */
  private static boolean isRunning(ProcessHandle handle) {
    return handle.isAlive() && handle.info().command().isPresent();
  }

  private Stream<ProcessHandle> marked() {
    String entry = MARK + "=" + mark + "\0";
    return ProcessHandle.allProcesses().filter(handle -> environmentOf(handle).contains(entry));
  }

  private static String environmentOf(ProcessHandle handle) {
    try (InputStream in = new FileInputStream("/proc/" + handle.pid() + "/environ")) {
      return new String(in.readAllBytes(), ISO_8859_1);
    } catch (IOException goneOrForeignOrNotLinux) {
      return "";
    }
  }
}
