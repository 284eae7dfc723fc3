package dev.turnfmt.testkit;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** File access for a test, in which an {@link IOException} is no expected result. */
final class Io {
  interface Action<T> {
    T run() throws IOException;
  }

  private Io() {}

  static <T> T io(Action<T> action) {
    try {
      return action.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void write(Path file, String text) {
    io(() -> Files.createDirectories(requireNonNull(file.getParent())));
    io(() -> Files.writeString(file, text));
  }

  /** Deletes what it can and follows no link. A leftover must not hide the test's result. */
  static void delete(Path path) {
    File[] entries = Files.isSymbolicLink(path) ? null : path.toFile().listFiles();
    Stream.ofNullable(entries).flatMap(Stream::of).forEach(entry -> delete(entry.toPath()));
    path.toFile().delete();
  }
}
