package dev.turnfmt.engine.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Holds the end of a stream, in bounded memory. */
final class OutputTail extends OutputStream {
  private final int limit;
  private byte[] kept = {};
  private int length;
  private long droppedLines;
  private boolean truncated;

  OutputTail(int limit) {
    this.limit = limit;
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int count) {
    if (length + count > limit) {
      dropFirst(Math.min(length, Math.max(count, limit / 2)));
    }
    if (length + count > kept.length) {
      kept = Arrays.copyOf(kept, Math.max(length + count, Math.min(limit, 2 * kept.length)));
    }
    System.arraycopy(bytes, offset, kept, length, count);
    length += count;
  }

  private void dropFirst(int count) {
    for (int at = 0; at < count; at++) {
      droppedLines += kept[at] == '\n' ? 1 : 0;
    }
    length -= count;
    System.arraycopy(kept, count, kept, 0, length);
    truncated = true;
  }

  synchronized boolean isTruncated() {
    return truncated;
  }

  /** Returns what is held, under a line that counts any lines that were dropped. */
  synchronized byte[] bytes() {
    if (droppedLines == 0) {
      return Arrays.copyOf(kept, length);
    }
    byte[] heading = ("... (truncated, " + droppedLines + " earlier lines)\n").getBytes(UTF_8);
    return ByteBuffer.allocate(heading.length + length).put(heading).put(kept, 0, length).array();
  }

  String text() {
    return new String(bytes(), UTF_8);
  }
}
