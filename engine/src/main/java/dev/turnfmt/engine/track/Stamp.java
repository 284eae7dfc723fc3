package dev.turnfmt.engine.track;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.TimeUnit;

/** What tells one state of a file from the next without reading it. A move keeps it. */
public record Stamp(long size, long modifiedNanos, String identity) {
  static final Stamp ABSENT = new Stamp(-1, 0, "");

  static Stamp of(BasicFileAttributes attributes) {
    return new Stamp(
        attributes.size(),
        attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS),
        String.valueOf(attributes.fileKey()));
  }

  /** Returns the stamp of whatever a text names, be it a file, a folder or nothing. */
  public static Stamp ofAny(String path) {
    try {
      return of(Files.readAttributes(Path.of(path), BasicFileAttributes.class));
    } catch (IOException | InvalidPathException e) {
      return ABSENT;
    }
  }

  static Stamp of(Path file) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return attributes.isRegularFile() ? of(attributes) : ABSENT;
    } catch (IOException e) {
      return ABSENT;
    }
  }
}
