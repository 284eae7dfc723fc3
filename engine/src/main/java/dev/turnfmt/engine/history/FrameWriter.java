package dev.turnfmt.engine.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32;

/**
 * Builds a {@link Frame}'s stored form: four bytes of {@link #MARK}, the length and the CRC-32 of
 * the rest, the head, and each entry after a letter. Fields follow in the order of their records.
 * Text and content come after a four-byte length, and a list after its count.
 */
final class FrameWriter {
  /** No UTF-8 holds its first byte, so that source text never looks like a frame. */
  static final int MARK = 0xFF_74_66_68;

  static final int PREFIX_BYTES = 3 * Integer.BYTES;

  private ByteBuffer bytes = ByteBuffer.allocate(1024).putInt(MARK).position(PREFIX_BYTES);
  private final int headEnd;

  FrameWriter(Frame.Head head) {
    room(2 * Long.BYTES).putLong(head.id()).putLong(head.time().toEpochMilli());
    text(head.host()).text(head.reason()).text(head.cwd().toString());
    headEnd = bytes.position();
  }

  void add(Entry entry) {
    if (entry instanceof Entry.Ran ran) {
      letter('R').text(ran.path()).texts(ran.tools()).flag(ran.changed());
      flag(ran.change().isPresent());
      ran.change().ifPresent(change -> content(change.before()).content(change.after()));
    } else if (entry instanceof Entry.Skipped skipped) {
      letter('S').text(skipped.path()).text(skipped.reason());
    } else if (entry instanceof Entry.Failed failed) {
      letter('F').text(failed.formatter()).text(failed.kind()).number(failed.exitCode());
      texts(failed.files()).text(failed.output());
    } else if (entry instanceof Entry.Ended ended) {
      letter('E').room(Long.BYTES).putLong(ended.millis());
      number(ended.findings()).number(ended.changed()).number(ended.omitted());
    } else if (entry instanceof Entry.Undone undone) {
      letter('U').texts(undone.restored()).flag(undone.isFinal());
    }
  }

  /** Returns the size of the entries so far. */
  int size() {
    return bytes.position() - headEnd;
  }

  /** Returns the frame, which is valid until the next entry, and starts another with its head. */
  ByteBuffer take() {
    int length = bytes.position() - PREFIX_BYTES;
    CRC32 checksum = new CRC32();
    checksum.update(bytes.array(), PREFIX_BYTES, length);
    bytes.putInt(Integer.BYTES, length).putInt(2 * Integer.BYTES, (int) checksum.getValue());
    bytes.position(headEnd);
    return ByteBuffer.wrap(bytes.array(), 0, PREFIX_BYTES + length);
  }

  private FrameWriter letter(char letter) {
    room(1).put((byte) letter);
    return this;
  }

  private void flag(boolean value) {
    letter(value ? 'y' : 'n');
  }

  private FrameWriter number(int value) {
    room(Integer.BYTES).putInt(value);
    return this;
  }

  private FrameWriter texts(List<String> texts) {
    number(texts.size());
    texts.forEach(this::text);
    return this;
  }

  private FrameWriter text(String text) {
    return content(ByteBuffer.wrap(text.getBytes(UTF_8)));
  }

  private FrameWriter content(ByteBuffer content) {
    number(content.remaining()).room(content.remaining()).put(content.duplicate());
    return this;
  }

  private ByteBuffer room(int needed) {
    if (bytes.remaining() < needed) {
      bytes = ByteBuffer.allocate(2 * (bytes.position() + needed) + 256).put(bytes.flip());
    }
    return bytes;
  }
}
