package dev.turnfmt.cli.hook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.platform.AtomicFiles;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.PrivateFiles;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Keeps conversations on disk between hooks. So the daemon holds nothing that its death would lose,
 * and a hook gives the same result without it.
 */
final class ConversationStore {
  private static final Duration LIFE = Duration.ofDays(3);

  /** A file lock excludes other processes only, and closing any channel of a file drops it. */
  private static final Set<Path> BUSY = new HashSet<>();

  /** Work on a conversation, which returns whether it is still needed. */
  interface Work {
    boolean on(Conversation conversation);
  }

  private final Path directory;

  ConversationStore(Path state) {
    this.directory = state.resolve("sessions");
  }

  /** Returns the file of one agent's conversation. A sub-agent has its own. */
  Path fileOf(String host, String session, String agent) {
    return directory.resolve(prefix(host, session) + digest(agent) + ".json");
  }

  /** Returns the folder in which the engine keeps earlier content for a conversation. */
  static Path contentOf(Path file) {
    return Path.of(file + ".earlier");
  }

  /** Returns the files of a session's agents. */
  List<Path> filesOf(String host, String session) {
    return entries()
        .filter(
            file ->
                file.getName().startsWith(prefix(host, session))
                    && file.getName().endsWith(".json"))
        .map(File::toPath)
        .toList();
  }

  /** Loads a conversation, works on it and stores it, while its other hooks wait. */
  void update(Path file, Work work) throws IOException {
    PrivateFiles.directory(directory);
    enter(file);
    Path lockFile = Path.of(file + ".lock");
    try (FileChannel lock =
        FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      acquire(lock);
      byte[] before = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
      if (before.length == 0) {
        dropIdle();
      }
      Conversation conversation = Conversation.parse(before);
      if (!work.on(conversation)) {
        Files.deleteIfExists(file);
        FileTree.delete(contentOf(file));
        return;
      }
      byte[] after = conversation.toBytes();
      if (!Arrays.equals(before, after)) {
        AtomicFiles.replacePrivate(file, after);
      }
    } finally {
      leave(file);
    }
  }

  /**
   * A blocking lock would be refused where two processes with many threads look like a deadlock.
   */
  private static void acquire(FileChannel lock) throws IOException {
    while (lock.tryLock() == null) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
    }
  }

  private void dropIdle() {
    long oldest = System.currentTimeMillis() - LIFE.toMillis();
    // Sorted, so that a conversation goes before what belongs to it.
    for (File entry : entries().sorted().toList()) {
      try {
        if (entry.lastModified() < oldest && !belongsToAConversation(entry)) {
          FileTree.delete(entry.toPath());
        }
      } catch (IOException | UncheckedIOException ignored) {
        // Another hook is dropping it, or the next one will try again.
      }
    }
  }

  private static boolean belongsToAConversation(File entry) {
    File owner = new File(entry.getPath().replaceFirst("\\.(lock|earlier)$", ""));
    return !owner.equals(entry) && owner.exists();
  }

  private Stream<File> entries() {
    return Stream.of(requireNonNullElse(directory.toFile().listFiles(), new File[0]));
  }

  private static void enter(Path file) throws InterruptedIOException {
    synchronized (BUSY) {
      try {
        while (!BUSY.add(file)) {
          BUSY.wait();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("interrupted while another hook of the session ran");
      }
    }
  }

  private static void leave(Path file) {
    synchronized (BUSY) {
      BUSY.remove(file);
      BUSY.notifyAll();
    }
  }

  private static String prefix(String host, String session) {
    return host + "-" + digest(session) + "-";
  }

  private static String digest(String id) {
    return UUID.nameUUIDFromBytes(id.getBytes(UTF_8)).toString().replace("-", "");
  }
}
