package dev.turnfmt.engine.store;

import dev.turnfmt.api.Source;
import dev.turnfmt.platform.FileTree;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;

/**
 * Reads and writes users' files.
 *
 * <p>A file is overwritten in place, because renaming a new one over it would lose its mode, owner
 * and hard links. A {@link Journal} covers the moment in which it is half written. All access goes
 * through {@code java.io}, which an interrupt cannot close.
 */
public final class UserFiles {
  /** What stands at a path. */
  public enum Kind {
    FILE,
    READ_ONLY_FILE,
    LINK,
    OTHER,
    MISSING
  }

  public record Stat(
      Kind kind, long size, long modifiedMillis, Set<PosixFilePermission> permissions) {
    public boolean isFile() {
      return kind == Kind.FILE || kind == Kind.READ_ONLY_FILE;
    }
  }

  private static final Stat MISSING = new Stat(Kind.MISSING, 0, 0, Set.of());

  private UserFiles() {}

  /**
   * Looks at a path without following a link. A mode without write bits is honoured for root too.
   */
  public static Stat stat(Path path) {
    try {
      PosixFileAttributes attributes =
          Files.readAttributes(path, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      if (!attributes.isRegularFile()) {
        return new Stat(attributes.isSymbolicLink() ? Kind.LINK : Kind.OTHER, 0, 0, Set.of());
      }
      Set<PosixFilePermission> mode = attributes.permissions();
      boolean writable =
          mode.contains(PosixFilePermission.OWNER_WRITE)
              || mode.contains(PosixFilePermission.GROUP_WRITE);
      return new Stat(
          writable ? Kind.FILE : Kind.READ_ONLY_FILE,
          attributes.size(),
          attributes.lastModifiedTime().toMillis(),
          mode);
    } catch (IOException e) {
      return MISSING;
    }
  }

  /** Reads a regular file, stopping one byte past a limit. */
  public static Source read(Path path, Stat stat, int limit) throws IOException {
    try (InputStream in = new FileInputStream(path.toFile())) {
      return Source.of(path, FileTree.read(in, stat.size(), limit));
    }
  }

  public static boolean same(Source first, Source second) {
    return first == second || first.buffer().equals(second.buffer());
  }

  public static int size(Source source) {
    return source.buffer().remaining();
  }

  /** Says whether the file holds exactly this content. */
  public static boolean holds(Source expected) throws IOException {
    return FileTree.holds(expected.path(), expected.buffer());
  }

  /**
   * Writes new content if the file still holds the old. If the write fails, the old is put back.
   *
   * @return false if somebody else changed or removed the file
   */
  static boolean replace(Source before, Source after) throws IOException {
    File path = before.path().toFile();
    if (!path.isFile()) {
      return false;
    }
    // An edit between the read and the write is lost, so all else is done before.
    byte[] content = after.bytes();
    byte[] found = new byte[Math.max(size(before), content.length) + 1];
    try (RandomAccessFile file = new RandomAccessFile(path, "rw")) {
      int length = readUpTo(file, found);
      ByteBuffer held = ByteBuffer.wrap(found, 0, length);
      if (!held.equals(before.buffer())) {
        return held.equals(after.buffer());
      }
      try {
        overwrite(file, length, content);
      } catch (IOException e) {
        overwrite(file, file.length(), before.bytes());
        throw e;
      }
      return true;
    }
  }

  /** Puts content back, whatever stands at its path now. */
  static void restore(Source content, Set<PosixFilePermission> permissions) throws IOException {
    Path path = content.path();
    if (!stat(path).isFile()) {
      Files.deleteIfExists(path);
      Files.createDirectories(FileTree.parent(path));
    }
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
      overwrite(file, file.length(), content.bytes());
    }
    keepPermissions(path, stat(path), permissions);
  }

  /** Gives a file its mode back, which is lost when a command renames a new file over it. */
  static void keepPermissions(Path path, Stat now, Set<PosixFilePermission> earlier)
      throws IOException {
    if (!earlier.isEmpty() && !earlier.equals(now.permissions())) {
      Files.setPosixFilePermissions(path, earlier);
    }
  }

  /** Claims any new space first, so that a full disk stops the write before an old byte is lost. */
  private static void overwrite(RandomAccessFile file, long oldLength, byte[] content)
      throws IOException {
    int shared = (int) Math.min(oldLength, content.length);
    if (content.length > shared) {
      file.seek(shared);
      file.write(content, shared, content.length - shared);
    }
    file.seek(0);
    file.write(content, 0, shared);
    if (oldLength > content.length) {
      file.setLength(content.length);
    }
  }

  private static int readUpTo(RandomAccessFile file, byte[] buffer) throws IOException {
    int length = 0;
    for (int count = 0; count >= 0 && length < buffer.length; ) {
      count = file.read(buffer, length, buffer.length - length);
      length += Math.max(0, count);
    }
    return length;
  }
}
