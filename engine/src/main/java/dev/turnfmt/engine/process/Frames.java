package dev.turnfmt.engine.process;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Context;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The wire format of workers, as {@link Context#ask} describes it. */
final class Frames {
  private static final byte[] MARK = "\0turnfmt".getBytes(US_ASCII);
  private static final String READS = " reads ";
  private static final int MAX_HEADER_BYTES = 1 << 20;
  private static final int MAX_FRAME_BYTES = 64 << 20;

  private Frames() {}

  static byte[] encode(List<String> fields) {
    List<byte[]> encoded = fields.stream().map(field -> field.getBytes(UTF_8)).toList();
    ByteArrayOutputStream frame = new ByteArrayOutputStream();
    frame.writeBytes(MARK);
    encoded.forEach(field -> frame.writeBytes((" " + field.length).getBytes(US_ASCII)));
    frame.write('\n');
    encoded.forEach(frame::writeBytes);
    return frame.toByteArray();
  }

  /**
   * Reads the next frame, passing over whatever stands before it.
   *
   * @param starting is told each time that the worker begins or ends a start
   * @param reads is told the variables that the worker says it has read
   */
  static List<String> read(InputStream in, Consumer<Boolean> starting, Consumer<List<String>> reads)
      throws IOException {
    while (true) {
      String header = header(in);
      if (header.equals(" starting") || header.equals(" started")) {
        starting.accept(header.equals(" starting"));
      } else if (header.startsWith(READS)) {
        reads.accept(List.of(header.substring(READS.length()).split(" ")));
      } else {
        return fields(in, header);
      }
    }
  }

  private static String header(InputStream in) throws IOException {
    for (int matched = 0; matched < MARK.length; ) {
      int next = next(in);
      matched = next == MARK[matched] ? matched + 1 : next == MARK[0] ? 1 : 0;
    }
    StringBuilder header = new StringBuilder();
    for (int next = next(in); next != '\n' && header.length() < MAX_HEADER_BYTES; next = next(in)) {
      header.append((char) next);
    }
    return header.toString();
  }

  private static List<String> fields(InputStream in, String header) throws IOException {
    List<String> fields = new ArrayList<>();
    int budget = MAX_FRAME_BYTES;
    for (String word : header.split(" ")) {
      if (!word.isEmpty()) {
        int length = length(word, budget);
        byte[] field = in.readNBytes(length);
        if (field.length < length) {
          throw new EOFException();
        }
        budget -= length;
        fields.add(new String(field, UTF_8));
      }
    }
    return fields;
  }

  private static int length(String word, int budget) throws IOException {
    try {
      int length = Integer.parseUnsignedInt(word);
      if (length < 0 || length > budget) {
        throw new IOException("its reply is over 64 MiB");
      }
      return length;
    } catch (NumberFormatException e) {
      throw new IOException("its reply has a malformed header", e);
    }
  }

  private static int next(InputStream in) throws IOException {
    int next = in.read();
    if (next < 0) {
      throw new EOFException();
    }
    return next;
  }
}
