package dev.turnfmt.engine.process;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.CommandResult.Ending;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.platform.Launch;
import dev.turnfmt.platform.ProcessTree;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Runs commands to their end.
 *
 * <p>The calling thread polls the pipes and never blocks on them. So it needs no thread per stream,
 * it is not held up by a grandchild that keeps a pipe open, and it still gets every byte: whatever
 * a process wrote is in its pipe by the time that it has exited.
 *
 * @param wholeStdoutBytes if positive, stdout is a result, and more of it than this is a crash
 */
public record Commands(
    Executor threads, Duration timeout, Cancellation cancellation, int wholeStdoutBytes) {
  /** How much of a stream that is only shown or searched is kept. */
  private static final int TAIL_BYTES = 2 << 20;

  /** What a pipe takes on any system without a reader. */
  private static final int PIPE_BYTES = 4096;

  private static final int READ_BYTES = 1 << 16;

  /** Runs a command; a cancelled one ends as one that missed its deadline. */
  public CommandResult run(Launch launch, byte[] input) throws IOException {
    return run(launch, input, Child.newTree(), process -> {});
  }

  /** Runs a command that somebody else may have to end, by its mark or its id. */
  public CommandResult run(
      Launch launch, byte[] input, ProcessTree tree, Consumer<ProcessHandle> onStart)
      throws IOException {
    cancellation.check();
    Child child = Child.start(launch, tree);
    Process process = child.process();
    onStart.accept(process.toHandle());
    if (input.length <= PIPE_BYTES) {
      feed(process, input);
    } else {
      threads.execute(() -> feed(process, input));
    }
    OutputTail stdout = new OutputTail(Math.max(TAIL_BYTES, wholeStdoutBytes));
    OutputTail stderr = new OutputTail(TAIL_BYTES);
    boolean exited = false;
    try (InputStream out = process.getInputStream();
        InputStream err = process.getErrorStream()) {
      try {
        exited = pump(process, () -> drain(out, stdout) + drain(err, stderr));
      } finally {
        if (!exited || isSignal(process.exitValue())) {
          child.kill();
        }
      }
    }
    if (!exited) {
      return CommandResult.of(Ending.TIMEOUT, -1, stdout.bytes(), stderr.text());
    }
    if (wholeStdoutBytes > 0 && stdout.isTruncated()) {
      String cause = stderr.text() + "\nIt printed more than " + wholeStdoutBytes + " bytes.";
      return CommandResult.of(Ending.CRASH, process.exitValue(), new byte[0], cause);
    }
    Ending ending = isSignal(process.exitValue()) ? Ending.CRASH : Ending.EXIT;
    return CommandResult.of(ending, process.exitValue(), stdout.bytes(), stderr.text());
  }

  private interface Pipes {
    int drain() throws IOException;
  }

  /** Returns whether the process exited in time. */
  private boolean pump(Process process, Pipes pipes) throws IOException {
    long deadline = System.nanoTime() + timeout.toNanos();
    long quietSince = System.nanoTime();
    try {
      while (process.isAlive()) {
        long now = System.nanoTime();
        if (now - deadline > 0 || cancellation.isRequested()) {
          pipes.drain();
          return false;
        }
        if (pipes.drain() > 0) {
          quietSince = now;
        } else {
          // The wait ends at once when the process does; its length only bounds how long a pipe
          // stays full.
          process.waitFor(now - quietSince < 100_000_000 ? 1 : 10, TimeUnit.MILLISECONDS);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
    pipes.drain();
    return true;
  }

  /** Takes what a pipe holds now, and no more, since a writer may never stop. */
  private static int drain(InputStream pipe, OutputTail tail) throws IOException {
    int held = pipe.available();
    for (int left = held; left > 0; left -= READ_BYTES) {
      tail.write(pipe.readNBytes(Math.min(left, READ_BYTES)));
    }
    return held;
  }

  private static void feed(Process process, byte[] input) {
    try (OutputStream stdin = process.getOutputStream()) {
      stdin.write(input);
    } catch (IOException ignored) {
      // A command need not read its input; its exit status tells the rest.
    }
  }

  private static boolean isSignal(int status) {
    return status >= 129 && status <= 159;
  }
}
