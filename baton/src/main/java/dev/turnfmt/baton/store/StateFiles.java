package dev.turnfmt.baton.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.platform.AtomicFiles;
import dev.turnfmt.platform.FileTree;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Reads and writes the store's files so that a kill at any point leaves the old content or the new.
 */
final class StateFiles {
  private StateFiles() {}

  static void write(Path file, String text) throws IOException {
    AtomicFiles.replace(file, text.getBytes(UTF_8));
  }

  static JsonNode read(Path file) throws IOException {
    try {
      return JsonMapper.shared().readTree(Files.readAllBytes(file));
    } catch (JacksonException e) {
      throw new IOException("it is not valid JSON", e);
    } catch (NoSuchFileException e) {
      throw new IOException(file.getFileName() + " is missing", e);
    }
  }

  /** Returns a folder's entries in order, less drafts. */
  static List<Path> list(Path folder) {
    return FileTree.entries(folder)
        .map(File::getName)
        .filter(name -> !name.startsWith("."))
        .sorted()
        .map(folder::resolve)
        .toList();
  }

  /** Asks without writing. The asking holds the lock for an instant. */
  static boolean isLocked(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      return channel.tryLock(0, Long.MAX_VALUE, true) == null;
    } catch (NoSuchFileException neverLocked) {
      return false;
    }
  }

  /** Takes a lock that the system frees when its process dies, waiting for it a while. */
  static Optional<FileChannel> lock(Path file, Duration patience) throws IOException {
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    long deadline = System.nanoTime() + patience.toNanos();
    while (channel.tryLock() == null) {
      if (System.nanoTime() - deadline >= 0) {
        channel.close();
        return Optional.empty();
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
    }
    return Optional.of(channel);
  }
}
