package dev.turnfmt.cli.hook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.platform.AtomicFiles;
import dev.turnfmt.platform.ByteLocks;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.PrivateFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Keeps conversations on disk between hooks. So the daemon holds nothing that its death would lose,
 * and a hook gives the same result without it.
 */
final class ConversationStore {
  private static final Duration LIFE = Duration.ofDays(3);

  /** Less than the time that `install` asks the hosts to allow a hook. */
  private static final Duration PATIENCE = Duration.ofMinutes(4);

  private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
  private static final int MAX_BYTES = 256 << 20;

  private final Path directory;
  private final Path locks;

  ConversationStore(Path state) {
    this.directory = state.resolve("sessions");
    this.locks = state.resolve("session-locks");
  }

  /** Returns the file of one agent's conversation. A sub-agent has its own. */
  Path fileOf(String host, String session, String agent) {
    return directory.resolve(prefix(host, session) + digest(agent) + ".json");
  }

  /** Returns the files of a session's agents. */
  List<Path> filesOf(String host, String session) {
    return FileTree.entries(directory)
        .filter(
            file ->
                file.getName().startsWith(prefix(host, session))
                    && file.getName().endsWith(".json"))
        .map(File::toPath)
        .toList();
  }

  /** Loads a conversation. Its other hooks wait until it is closed. */
  Open open(Path file) throws IOException {
    ByteLocks.Held lock = lock(file);
    try {
      Optional<byte[]> stored = FileTree.read(file, MAX_BYTES);
      if (stored.isEmpty()) {
        dropIdle();
      }
      Open open = new Open(file, lock, stored);
      open.readInbox();
      open.markInUse();
      return open;
    } catch (IOException | RuntimeException | Error e) {
      lock.close();
      throw e;
    }
  }

  /** A conversation that one hook has to itself. */
  static final class Open implements AutoCloseable {
    private final Path file;
    private final ByteLocks.Held lock;
    private final Conversation conversation;
    private List<Path> letters = List.of();
    private byte[] stored;

    private Open(Path file, ByteLocks.Held lock, Optional<byte[]> stored) {
      this.file = file;
      this.lock = lock;
      this.conversation = stored.map(Conversation::parse).orElseGet(Conversation::new);
      this.stored = stored.orElse(new byte[0]);
    }

    private void readInbox() throws IOException {
      letters = Inbox.of(file).letters();
      for (Path letter : letters) {
        FileTree.read(letter, MAX_BYTES)
            .map(Conversation::parse)
            .ifPresent(conversation::takeNewsOf);
      }
    }

    /** A mark that is there already was left by a process that was killed. */
    private void markInUse() {
      try {
        PrivateFiles.create(inUseMark()).close();
      } catch (FileAlreadyExistsException left) {
        conversation.wasInterrupted = true;
      } catch (IOException ignored) {
        // Saving will fail too, and say why.
      }
    }

    private Path inUseMark() {
      return Path.of(file + ".in-use");
    }

    Conversation conversation() {
      return conversation;
    }

    /** Returns the folder in which the engine keeps what grows with the conversation. */
    Path contentFolder() {
      return Path.of(file + ".earlier");
    }

    void save() throws IOException {
      byte[] now = conversation.toBytes();
      if (!Arrays.equals(stored, now)) {
        AtomicFiles.replacePrivate(file, now);
        stored = now;
      }
      for (Path letter : letters) {
        Files.deleteIfExists(letter);
      }
    }

    void delete() throws IOException {
      Files.deleteIfExists(file);
      FileTree.delete(contentFolder());
      FileTree.delete(Inbox.of(file).folder());
    }

    @Override
    public void close() {
      inUseMark().toFile().delete();
      lock.close();
    }
  }

  private ByteLocks.Held lock(Path file) throws IOException {
    ByteLocks bytes = ByteLocks.at(locks);
    long position = Integer.toUnsignedLong(FileTree.name(file).hashCode());
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    Optional<ByteLocks.Held> held = bytes.tryLock(position);
    while (held.isEmpty() && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(RETRY_NANOS);
      held = bytes.tryLock(position);
    }
    return held.orElseThrow(
        () ->
            new IOException(
                "an earlier hook of this session has not ended; see `turnfmt daemon status`"));
  }

  private void dropIdle() {
    long oldest = System.currentTimeMillis() - LIFE.toMillis();
    // Sorted, so that a conversation goes before what belongs to it.
    for (File entry : FileTree.entries(directory).sorted().toList()) {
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
    File owner = new File(entry.getPath().replaceFirst("\\.(earlier|inbox)$", ""));
    return !owner.equals(entry) && owner.exists();
  }

  private static String prefix(String host, String session) {
    return host + "-" + digest(session) + "-";
  }

  private static String digest(String id) {
    return UUID.nameUUIDFromBytes(id.getBytes(UTF_8)).toString().replace("-", "");
  }
}
