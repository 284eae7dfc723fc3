package dev.turnfmt.cli.rpc;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Splits a stream into lines. It holds no more of a line than the limit, however long it is. */
final class LineReader {
  private final InputStream in;
  private final int limit;
  private final byte[] buffer = new byte[64 * 1024];
  private int start;
  private int end;

  LineReader(InputStream in, int limit) {
    this.in = in;
    this.limit = limit;
  }

  /** Waits for input, and says whether there is a further line. */
  boolean hasNext() throws IOException {
    if (start == end) {
      start = 0;
      end = in.read(buffer);
    }
    return end > 0;
  }

  /** Returns the next line, or passes over it and returns nothing if it is beyond the limit. */
  Optional<byte[]> next() throws IOException {
    List<byte[]> pieces = new ArrayList<>();
    long length = 0;
    boolean ended = false;
    while (!ended && hasNext()) {
      int stop = start;
      while (stop < end && buffer[stop] != '\n') {
        stop++;
      }
      length += stop - start;
      if (length <= limit) {
        pieces.add(Arrays.copyOfRange(buffer, start, stop));
      } else {
        pieces.clear();
      }
      ended = stop < end;
      start = ended ? stop + 1 : stop;
    }
    if (length > limit) {
      return Optional.empty();
    }
    ByteBuffer line = ByteBuffer.allocate((int) length);
    pieces.forEach(line::put);
    return Optional.of(line.array());
  }
}
