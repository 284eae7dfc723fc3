package dev.turnfmt.platform;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file in one step, so that a reader finds the old content or the new. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Replaces or creates a file that only its owner can use, and its directory likewise. */
  public static void replacePrivate(Path file, byte[] content) throws IOException {
    Path draft = draftOf(file);
    try {
      Files.move(PrivateFiles.write(draft, content), file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Replaces or creates a file so that it outlasts a power cut. It keeps its mode and owner. */
  public static void replace(Path file, byte[] content) throws IOException {
    Path draft = draftOf(file);
    try {
      if (Files.exists(file)) {
        Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
      } else if (!Files.isDirectory(FileTree.parent(file))) {
        Files.createDirectories(FileTree.parent(file));
      }
      try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
        out.write(content);
        out.getFD().sync();
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static Path draftOf(Path file) {
    return file.resolveSibling(
        ".turnfmt" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
  }
}
