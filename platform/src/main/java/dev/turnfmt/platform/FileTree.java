package dev.turnfmt.platform;

import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Questions about paths. They go through {@link File}, which answers "no" without an exception. */
public final class FileTree {
  private static final int CLOCK_LAG_MILLIS = 15;

  private FileTree() {}

  /** Returns the nearest directory, from this one upward, in which a relative path exists. */
  public static Optional<Path> nearest(Path directory, String relativePath) {
    for (Path at = directory; at != null; at = at.getParent()) {
      if (new File(at.toString(), relativePath).exists()) {
        return Optional.of(at);
      }
    }
    return Optional.empty();
  }

  /** Returns the top of the git work tree that holds a directory. */
  public static Optional<Path> workTree(Path directory) {
    return upward(directory).filter(FileTree::isWorkTree).findFirst();
  }

  /**
   * Says whether a directory is the top of a git work tree. An empty {@code .git} does not count:
   * git ignores it, and sandboxes leave such ones behind.
   */
  public static boolean isWorkTree(Path directory) {
    File marker = new File(directory.toString(), ".git");
    return marker.exists()
        && (marker.isFile() ? marker.length() > 0 : new File(marker, "HEAD").exists());
  }

  /**
   * Returns the nearest directory, from this one up to the top of its work tree, that marks a
   * project's root. Outside git there is no upward search.
   */
  public static Optional<Path> projectRoot(Path directory, Predicate<Path> marksRoot) {
    Path top = workTree(directory).orElse(directory);
    return upward(directory).takeWhile(at -> at.startsWith(top)).filter(marksRoot).findFirst();
  }

  /** Returns a directory and those above it, the nearest first. */
  public static Stream<Path> upward(Path directory) {
    return Stream.iterate(directory, Objects::nonNull, Path::getParent);
  }

  /** Returns what lies directly in a folder, or nothing if it cannot be listed. */
  public static Stream<File> entries(Path folder) {
    return Stream.of(requireNonNullElse(folder.toFile().listFiles(), new File[0]));
  }

  /** Says whether a file exists, and was last modified longer ago than this. */
  public static boolean isOlder(Path file, Duration age) {
    long modified = file.toFile().lastModified();
    return modified > 0 && System.currentTimeMillis() - modified > age.toMillis();
  }

  /** Deletes a file, or a directory and all in it. Links are not followed. */
  public static void delete(Path top) throws IOException {
    if (Files.exists(top, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> paths = Files.walk(top)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.deleteIfExists(path);
        }
      }
    }
  }

  /** Returns a file's directory; the root is its own. */
  public static Path parent(Path file) {
    return requireNonNullElse(file.getParent(), file);
  }

  /** Returns a file's name; the root has an empty one. */
  public static String name(Path file) {
    return Objects.toString(file.getFileName(), "");
  }

  /** Resolves the symbolic links of an absolute path, as far as it exists. */
  public static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      Path parent = path.getParent();
      return parent == null ? path : real(parent).resolve(name(path)).normalize();
    }
  }

  /** Returns a path as seen from a directory. */
  public static String relative(Path directory, Path path) {
    String base = directory.toString();
    String text = path.toString();
    boolean inside =
        text.length() > base.length() && text.startsWith(base) && text.charAt(base.length()) == '/';
    return inside ? text.substring(base.length() + 1) : directory.relativize(path).toString();
  }

  /** Reads a regular file, stopping one byte past a limit; anything else is absent. */
  public static Optional<byte[]> read(Path file, int limit) throws IOException {
    if (!file.toFile().isFile()) {
      return Optional.empty();
    }
    try (InputStream in = new FileInputStream(file.toFile())) {
      return Optional.of(read(in, in.available(), limit));
    }
  }

  /** Says whether a regular file holds exactly these bytes. */
  public static boolean holds(Path file, ByteBuffer content) throws IOException {
    return read(file, content.remaining()).map(ByteBuffer::wrap).equals(Optional.of(content));
  }

  /** Reads a stream whose size is probably known, stopping one byte past a limit. */
  public static byte[] read(InputStream in, long expectedSize, int limit) throws IOException {
    byte[] content = new byte[(int) Math.min(expectedSize, limit)];
    int length = in.readNBytes(content, 0, content.length);
    if (length < content.length) {
      return Arrays.copyOf(content, length);
    }
    int next = in.read();
    if (next < 0) {
      return content;
    }
    ByteArrayOutputStream grown = new ByteArrayOutputStream();
    grown.write(content);
    grown.write(next);
    grown.write(in.readNBytes(limit - length));
    return grown.toByteArray();
  }

  /**
   * Visits the regular files under a directory, in the folders that a filter lets in. Links are not
   * followed.
   */
  public static void walk(
      Path top, Predicate<Path> enter, BiConsumer<Path, BasicFileAttributes> visitor)
      throws IOException {
    Files.walkFileTree(
        top,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return folder.equals(top) || enter.test(folder)
                ? FileVisitResult.CONTINUE
                : FileVisitResult.SKIP_SUBTREE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile()) {
              visitor.accept(file, attributes);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
            return FileVisitResult.CONTINUE;
          }
        });
  }

  /**
   * Says whether a file's content or metadata changed after a moment. File times come from a clock
   * that lags a little.
   */
  public static boolean changedSince(Path file, Instant moment) {
    return changedAt(file).filter(moment.minusMillis(CLOCK_LAG_MILLIS)::isBefore).isPresent();
  }

  /** Returns when a file's content or metadata last changed, if it exists. */
  public static Optional<Instant> changedAt(Path file) {
    try {
      return Optional.of(((FileTime) Files.getAttribute(file, "unix:ctime")).toInstant());
    } catch (IOException gone) {
      return Optional.empty();
    }
  }

  /** Words an exception for a person; the JDK's own often hold nothing but a path. */
  public static String describe(IOException e) {
    if (e instanceof AccessDeniedException) {
      return e.getMessage() + ": permission denied";
    }
    if (e instanceof NoSuchFileException) {
      return e.getMessage() + ": no such file or directory";
    }
    if (e instanceof FileAlreadyExistsException) {
      return e.getMessage() + ": a file is in the way";
    }
    return requireNonNullElse(e.getMessage(), e.toString());
  }
}
