package dev.turnfmt.engine.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.function.Consumer;

/** Writes a session's state as bytes; {@link StateReader} reads them in the same order. */
public final class StateWriter {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  public StateWriter number(long value) {
    bytes.writeBytes(ByteBuffer.allocate(Long.BYTES).putLong(value).array());
    return this;
  }

  public StateWriter flag(boolean value) {
    return number(value ? 1 : 0);
  }

  public StateWriter bytes(byte[] value) {
    number(value.length);
    bytes.writeBytes(value);
    return this;
  }

  /** Writes a string, or a path as its string. */
  public StateWriter text(Object value) {
    return bytes(value.toString().getBytes(UTF_8));
  }

  public <T> StateWriter each(Collection<T> items, Consumer<T> write) {
    number(items.size());
    items.forEach(write);
    return this;
  }

  public byte[] toBytes() {
    return bytes.toByteArray();
  }
}
