package dev.turnfmt.baton.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Follows a file of JSON lines while a host writes it, even if the host's tools delete it. */
final class Transcript implements Closeable {
  private static final int CHUNK_BYTES = 1 << 16;

  private final RandomAccessFile file;
  private final Consumer<JsonNode> events;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final byte[] chunk = new byte[CHUNK_BYTES];

  /** Creates the file if it is not there yet. */
  Transcript(Path file, Consumer<JsonNode> events) throws IOException {
    this.file = new RandomAccessFile(file.toFile(), "rw");
    this.events = events;
  }

  /** Hands on the lines that have been completed since the last call. */
  void catchUp() throws IOException {
    long end = file.length(); // Fixed now, so that a host that floods can still be ended.
    for (int count; file.getFilePointer() < end && (count = file.read(chunk)) > 0; ) {
      int start = 0;
      for (int at = 0; at < count; at++) {
        if (chunk[at] == '\n') {
          line.write(chunk, start, at - start);
          endLine();
          start = at + 1;
        }
      }
      line.write(chunk, start, count - start);
    }
  }

  /** Hands on the rest, once the host has ended. */
  @Override
  public void close() throws IOException {
    try (file) {
      catchUp();
      endLine();
    }
  }

  private void endLine() {
    try {
      events.accept(JsonMapper.shared().readTree(line.toString(UTF_8)));
    } catch (JacksonException ignored) {
      // Extensions print plain text among the events.
    }
    line.reset();
  }
}
