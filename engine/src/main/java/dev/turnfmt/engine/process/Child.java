package dev.turnfmt.engine.process;

import dev.turnfmt.platform.Launch;
import dev.turnfmt.platform.ProcessTree;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** A process that the engine started. */
record Child(Process process, ProcessTree tree) {
  private static final String OWN_PREFIX =
      Long.toHexString(ThreadLocalRandom.current().nextLong()) + "-";
  private static final AtomicLong SERIAL = new AtomicLong();

  static ProcessTree newTree() {
    return new ProcessTree("TURNFMT_PROCESS", OWN_PREFIX + SERIAL.incrementAndGet());
  }

  static Child start(Launch launch, ProcessTree tree) throws IOException {
    try {
      return new Child(tree.start(launch.builder()), tree);
    } catch (IOException e) {
      boolean isAbsent = String.valueOf(e.getMessage()).matches("(?s).*error(=|: )2\\b.*");
      throw isAbsent && launch.directory().toFile().isDirectory()
          ? new NoSuchProgram(launch.arguments().get(0), e)
          : e;
    }
  }

  /** Kills it and everything that it started. */
  void kill() {
    tree.end(Optional.of(process.toHandle()), Duration.ZERO);
    // Until it is collected, a host would still count it among its children.
    try {
      process.waitFor(1, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
