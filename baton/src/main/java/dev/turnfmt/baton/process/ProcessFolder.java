package dev.turnfmt.baton.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.turnfmt.platform.Launch;
import dev.turnfmt.platform.ProcessId;
import dev.turnfmt.platform.ProcessTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;

/**
 * A folder for one process at a time. Its streams are files there, so nothing blocks and memory
 * stays bounded, and so is its id, so that it can be ended after baton itself was killed.
 */
public record ProcessFolder(Path path) {
  private static final long POLL_MILLIS = 50;

  /** Time for a host to end its own tools, and leave no file half written. */
  private static final Duration GRACE = Duration.ofSeconds(1);

  /** The names of a process's files. Output and errors may share one. */
  public record Streams(String input, String output, String errors) {}

  /** Is asked again and again while a process runs. */
  public interface Watcher {
    boolean wantsItEnded() throws IOException;
  }

  public Path file(String name) throws IOException {
    return Files.createDirectories(path).resolve(name);
  }

  /** Runs a process, and returns its exit code, or nothing if the watcher had it ended. */
  public OptionalInt run(Launch launch, byte[] input, Streams streams, Watcher watcher)
      throws IOException {
    Process process =
        tree()
            .start(
                launch
                    .builder()
                    .redirectInput(Files.write(file(streams.input()), input).toFile())
                    .redirectOutput(file(streams.output()).toFile())
                    .redirectError(file(streams.errors()).toFile())
                    .redirectErrorStream(streams.output().equals(streams.errors())));
    try {
      Files.writeString(idFile(), ProcessId.of(process.toHandle()));
      while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        if (watcher.wantsItEnded()) {
          return OptionalInt.empty();
        }
      }
      return OptionalInt.of(process.exitValue());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return OptionalInt.empty();
    } finally {
      if (process.isAlive() || process.exitValue() > 128) {
        tree().end(Optional.of(process.toHandle()), GRACE);
      }
      Files.deleteIfExists(idFile());
    }
  }

  /** Ends whatever an earlier baton started here. */
  public void endLeftovers() throws IOException {
    tree()
        .end(
            ProcessId.find(Files.exists(idFile()) ? Files.readString(idFile(), ISO_8859_1) : ""),
            GRACE);
    Files.deleteIfExists(idFile());
  }

  private ProcessTree tree() {
    return new ProcessTree("TURNFMT_BATON_STEP", path.toString());
  }

  private Path idFile() {
    return path.resolve("process");
  }
}
