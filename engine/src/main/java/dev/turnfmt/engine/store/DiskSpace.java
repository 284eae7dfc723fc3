package dev.turnfmt.engine.store;

import java.io.File;
import java.nio.file.Path;

/** How full a file's disk is. One that does not say counts as having room. */
public final class DiskSpace {
  /** File systems refuse a write some blocks before they report none left. */
  private static final long MARGIN_BYTES = 64 << 10;

  private DiskSpace() {}

  public static boolean isGone(Path file) {
    return isBelow(file.toFile(), 1);
  }

  /** Says whether writing so much may fail for lack of room. */
  public static boolean isShort(Path file, long bytes) {
    return isBelow(file.toFile(), bytes + MARGIN_BYTES);
  }

  private static boolean isBelow(File file, long bytes) {
    return file.getUsableSpace() < bytes && file.getTotalSpace() > 0;
  }
}
