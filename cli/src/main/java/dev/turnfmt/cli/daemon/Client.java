package dev.turnfmt.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.cli.hook.Caller;
import dev.turnfmt.cli.hook.Hooks;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.PrivateFiles;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A hook that waits for the daemon. The words that it is told are those of {@code hook-client}. */
final class Client implements Caller, Closeable {
  private static final int MAX_CALL_BYTES = 16 << 20;
  private static final long PULSE_MILLIS = 25;
  private static final long RECEIPT_POLL_NANOS = TimeUnit.MICROSECONDS.toNanos(500);
  private static final Duration MAX_DELIVERY = Duration.ofSeconds(5);

  private final HookFiles files;
  private final List<byte[]> fields;
  private final FileChannel pipe;
  private final CountDownLatch closed = new CountDownLatch(1);
  private volatile boolean gone;
  private volatile boolean dismissed;

  private Client(HookFiles files, List<byte[]> fields, FileChannel pipe) {
    this.files = files;
    this.fields = fields;
    this.pipe = pipe;
  }

  /** Takes a hook's call, unless it is still being written. It holds secrets, so it is removed. */
  static Optional<Client> take(HookFiles files) throws IOException {
    byte[] call = FileTree.read(files.call(), MAX_CALL_BYTES).orElse(new byte[0]);
    List<byte[]> fields = new ArrayList<>();
    for (int start = 0, at = 0; at < call.length; at++) {
      if (call[at] == 0) {
        fields.add(Arrays.copyOfRange(call, start, at));
        start = at + 1;
      }
    }
    if (fields.size() < 3) {
      return Optional.empty();
    }
    Files.delete(files.call());
    return Optional.of(new Client(files, fields, Pipes.openToWrite(files.pipe())));
  }

  Hooks.Call call() throws IOException {
    try (InputStream in = new FileInputStream(files.payload().toFile())) {
      if (in.available() > Hooks.MAX_PAYLOAD_BYTES) {
        say("excess");
      }
      return new Hooks.Call(
          new String(fields.get(0), UTF_8).strip(),
          Hooks.readPayload(in),
          Path.of("/").resolve(new String(fields.get(1), UTF_8)),
          Exports.parse(fields.get(2)));
    }
  }

  /**
   * Shows the hook that the daemon lives, until it is closed, and so finds out if the hook does.
   */
  void pulse() {
    try {
      do {
        say("working");
      } while (!gone && !closed.await(PULSE_MILLIS, TimeUnit.MILLISECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Stops working for the hook, which is to ask the next daemon. */
  void dismiss() {
    dismissed = true;
  }

  /** Tells a hook whose call was not taken that the daemon is leaving. */
  static void sendOn(HookFiles files) {
    try (FileChannel pipe = Pipes.openToWrite(files.pipe())) {
      Pipes.say(pipe, "retired");
    } catch (IOException ignored) {
      // The hook has gone.
    }
  }

  @Override
  public boolean isGone() {
    return gone || dismissed;
  }

  @Override
  public boolean deliver(String answer) {
    if (isGone()) {
      return false;
    }
    if (answer.isEmpty()) {
      return say("finished");
    }
    try {
      Files.deleteIfExists(files.answer());
      PrivateFiles.write(files.answer(), answer.getBytes(UTF_8));
    } catch (IOException noRoom) {
      say("finished");
      return false;
    }
    say("answer");
    long deadline = System.nanoTime() + MAX_DELIVERY.toNanos();
    while (!gone && !wasPrinted() && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(RECEIPT_POLL_NANOS);
    }
    return wasPrinted();
  }

  private boolean wasPrinted() {
    File answer = files.answer().toFile();
    return answer.length() == 0 && answer.exists();
  }

  private boolean say(String word) {
    if (!Pipes.say(pipe, word)) {
      gone = true;
    }
    return !gone;
  }

  @Override
  public void close() throws IOException {
    closed.countDown();
    if (!dismissed) {
      files.delete();
    }
    pipe.close();
  }
}
