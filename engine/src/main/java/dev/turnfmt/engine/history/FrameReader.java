package dev.turnfmt.engine.history;

import static dev.turnfmt.engine.history.FrameWriter.PREFIX_BYTES;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;

/** Reads what {@link FrameWriter} built. Content is a view of the stored bytes, and no copy. */
record FrameReader(ByteBuffer bytes) {
  /** Returns the frames that are whole. One that is damaged or cut short costs no other. */
  static List<Frame> read(ByteBuffer stored) {
    List<Frame> frames = new ArrayList<>();
    for (int at = 0; at <= stored.limit() - PREFIX_BYTES; ) {
      Optional<Frame> frame =
          stored.getInt(at) == FrameWriter.MARK ? frameAt(stored, at) : Optional.empty();
      frame.ifPresent(frames::add);
      at += frame.isPresent() ? PREFIX_BYTES + stored.getInt(at + Integer.BYTES) : 1;
    }
    return frames;
  }

  private static Optional<Frame> frameAt(ByteBuffer stored, int at) {
    try {
      ByteBuffer body = stored.slice(at + PREFIX_BYTES, stored.getInt(at + Integer.BYTES));
      CRC32 checksum = new CRC32();
      checksum.update(body.duplicate());
      return (int) checksum.getValue() == stored.getInt(at + 2 * Integer.BYTES)
          ? Optional.of(new FrameReader(body).frame())
          : Optional.empty();
    } catch (IndexOutOfBoundsException | BufferUnderflowException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private Frame frame() {
    Frame.Head head =
        new Frame.Head(
            bytes.getLong(),
            Instant.ofEpochMilli(bytes.getLong()),
            text(),
            text(),
            Path.of(text()));
    List<Entry> entries = new ArrayList<>();
    while (bytes.hasRemaining()) {
      entries.add(entry());
    }
    return new Frame(head, entries);
  }

  private Entry entry() {
    return switch (bytes.get()) {
      case 'R' -> new Entry.Ran(text(), texts(), flag(), change());
      case 'S' -> new Entry.Skipped(text(), text());
      case 'F' -> new Entry.Failed(text(), text(), bytes.getInt(), texts(), text());
      case 'E' -> new Entry.Ended(bytes.getLong(), bytes.getInt(), bytes.getInt(), bytes.getInt());
      case 'U' -> new Entry.Undone(texts(), flag());
      default -> throw new IllegalArgumentException("unknown entry");
    };
  }

  private Optional<Entry.Change> change() {
    return flag() ? Optional.of(new Entry.Change(content(), content())) : Optional.empty();
  }

  private boolean flag() {
    return bytes.get() == 'y';
  }

  private List<String> texts() {
    List<String> texts = new ArrayList<>();
    for (int left = bytes.getInt(); left > 0; left--) {
      texts.add(text());
    }
    return texts;
  }

  private String text() {
    return UTF_8.decode(content()).toString();
  }

  private ByteBuffer content() {
    int length = bytes.getInt();
    ByteBuffer content = bytes.slice(bytes.position(), length);
    bytes.position(bytes.position() + length);
    return content;
  }
}
