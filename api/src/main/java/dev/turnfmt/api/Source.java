package dev.turnfmt.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.file.Path;

/** The content of a file at one point in a chain. It is immutable. */
public final class Source {
  private final Path path;
  private final byte[] content;

  private Source(Path path, byte[] content) {
    this.path = requireNonNull(path);
    this.content = content;
  }

  /** Returns a source with a copy of these bytes. */
  public static Source of(Path path, byte[] content) {
    return new Source(path, content.clone());
  }

  /** Returns a source with this text in UTF-8. */
  public static Source of(Path path, String text) {
    return new Source(path, text.getBytes(UTF_8));
  }

  /** Returns the file's absolute path, with symbolic links resolved. */
  public Path path() {
    return path;
  }

  /** Returns a copy of the content. */
  public byte[] bytes() {
    return content.clone();
  }

  /** Returns a read-only view of the content, which costs no copy. */
  public ByteBuffer buffer() {
    return ByteBuffer.wrap(content).asReadOnlyBuffer();
  }

  /** Returns the content read as UTF-8, with any byte order mark as its first character. */
  public String text() {
    return new String(content, UTF_8);
  }

  @Override
  public String toString() {
    return path + " (" + content.length + " bytes)";
  }
}
