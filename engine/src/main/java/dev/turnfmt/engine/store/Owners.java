package dev.turnfmt.engine.store;

import dev.turnfmt.platform.ByteLocks;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Tells the files that a live process is using from those that a killed one left behind. */
record Owners(ByteLocks bytes) {
  /** Past the regions of {@link FileLocks}. */
  private static final long FIRST_POSITION = 1L << 56;

  /** A name that is in use until the lock is closed. */
  record Owned(Path file, ByteLocks.Held lock) {}

  /** Takes one of the random names that a supplier gives, before its file is made. */
  Owned own(Supplier<Path> names) throws IOException {
    while (true) {
      Path file = names.get();
      ByteLocks.Held lock = bytes.tryLock(position(file)).orElse(null);
      if (lock != null) {
        return new Owned(file, lock);
      }
    }
  }

  boolean isAbandoned(Path file) throws IOException {
    return bytes.areFree(position(file), 1);
  }

  private static long position(Path file) {
    return FIRST_POSITION + Integer.toUnsignedLong(FileTree.name(file).hashCode());
  }
}
