package dev.turnfmt.cli.daemon;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Opens named pipes without waiting for their other end, which may never come. */
final class Pipes {
  private Pipes() {}

  /** Being a writer too, this reader never meets the end of its input. */
  static FileChannel openToRead(Path pipe) throws IOException {
    return FileChannel.open(pipe, READ, WRITE);
  }

  /** A write to this fails while nobody reads the pipe. */
  static FileChannel openToWrite(Path pipe) throws IOException {
    FileChannel briefReader = openToRead(pipe);
    try (briefReader) {
      return FileChannel.open(pipe, WRITE);
    }
  }

  /** Returns whether anybody reads. A short line is never mixed with another writer's. */
  static boolean say(FileChannel pipe, String line) {
    try {
      pipe.write(ByteBuffer.wrap((line + "\n").getBytes(US_ASCII)));
      return true;
    } catch (IOException nobodyReads) {
      return false;
    }
  }
}
