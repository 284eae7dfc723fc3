package dev.turnfmt.baton.runner;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.ProcessId;
import dev.turnfmt.platform.ProcessTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * The process of a step. Its streams are files, so nothing blocks and memory stays bounded, and its
 * id is on disk, so that it can be ended after baton itself was killed.
 */
public final class StepProcess {
  private static final long POLL_MILLIS = 50;

  /** Time for a host to end its own tools, and leave no file half written. */
  private static final Duration GRACE = Duration.ofSeconds(1);

  private final Path scratch;
  private final ProcessTree tree;

  public StepProcess(Path scratch) {
    this.scratch = scratch;
    this.tree = new ProcessTree("TURNFMT_BATON_STEP", scratch.toString());
  }

  Path file(String name) throws IOException {
    return Files.createDirectories(scratch).resolve(name);
  }

  /** Runs it, and returns its exit code, or nothing if it was ended for its timeout or a stop. */
  OptionalInt run(ProcessBuilder builder, Optional<Duration> timeout, BooleanSupplier stop)
      throws IOException {
    Path record = file("process");
    long start = System.nanoTime();
    Process process = tree.start(builder);
    try {
      Files.writeString(record, ProcessId.of(process.toHandle()));
      while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        if (stop.getAsBoolean()
            || timeout.filter(limit -> System.nanoTime() - start > limit.toNanos()).isPresent()) {
          return OptionalInt.empty();
        }
      }
      return OptionalInt.of(process.exitValue());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return OptionalInt.empty();
    } finally {
      if (process.isAlive() || process.exitValue() > 128) {
        tree.end(Optional.of(process.toHandle()), GRACE);
      }
    }
  }

  /** Ends whatever still runs of this run's steps, and removes their files. */
  public void endLeftovers() throws IOException {
    tree.end(recorded(), GRACE);
    clear();
  }

  void clear() {
    FileTree.entries(scratch).forEach(File::delete);
    scratch.toFile().delete();
  }

  private Optional<ProcessHandle> recorded() throws IOException {
    Path record = scratch.resolve("process");
    return ProcessId.find(Files.exists(record) ? Files.readString(record, ISO_8859_1) : "");
  }
}
