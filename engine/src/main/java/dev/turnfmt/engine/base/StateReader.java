package dev.turnfmt.engine.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Path;

/**
 * Reads what a {@link StateWriter} wrote, and throws {@link IllegalArgumentException} if it is
 * damaged.
 */
public final class StateReader {
  private final ByteBuffer bytes;

  public StateReader(byte[] state) {
    this.bytes = ByteBuffer.wrap(state);
  }

  public long number() {
    require(Long.BYTES);
    return bytes.getLong();
  }

  public boolean flag() {
    return number() != 0;
  }

  public byte[] bytes() {
    byte[] value = new byte[require(number())];
    bytes.get(value);
    return value;
  }

  public String text() {
    return new String(bytes(), UTF_8);
  }

  public Path path() {
    return Path.of(text());
  }

  public void each(Runnable read) {
    for (int count = require(number()); count > 0; count--) {
      read.run();
    }
  }

  private int require(long count) {
    if (count < 0 || count > bytes.remaining()) {
      throw new IllegalArgumentException("the session's state is damaged");
    }
    return (int) count;
  }
}
