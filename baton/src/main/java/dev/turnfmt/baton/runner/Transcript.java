package dev.turnfmt.baton.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Follows a file of JSON lines while a host writes it. */
final class Transcript {
  private static final int CHUNK_BYTES = 1 << 16;

  private final Path file;
  private final Consumer<JsonNode> events;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private long position;

  Transcript(Path file, Consumer<JsonNode> events) {
    this.file = file;
    this.events = events;
  }

  /** Hands on the lines that have been completed since the last call. */
  void catchUp() throws IOException {
    long end = file.toFile().length(); // Fixed now, so that a host that floods can still be ended.
    if (position >= end) {
      return;
    }
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(position);
      byte[] chunk = new byte[CHUNK_BYTES];
      for (int count; position < end && (count = in.read(chunk)) > 0; position += count) {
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
  }

  /** Hands on the rest, once the host has ended. */
  void finish() throws IOException {
    catchUp();
    endLine();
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
