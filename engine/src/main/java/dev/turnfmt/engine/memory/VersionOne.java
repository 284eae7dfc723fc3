package dev.turnfmt.engine.memory;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.engine.lint.KnownFindings;
import dev.turnfmt.engine.lint.Sighting;
import dev.turnfmt.engine.report.Notice;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.track.ContentShelf;
import dev.turnfmt.engine.track.EarlierContent;
import dev.turnfmt.engine.track.FileQueue;
import dev.turnfmt.engine.track.ShellSnapshot;
import dev.turnfmt.engine.track.Stamp;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Reads a session that 0.1.0 suspended. All its numbers have eight bytes, and a text, some bytes or
 * a list follows its length. Nothing is tagged, so the order of these reads is the format.
 */
final class VersionOne {
  private final ByteBuffer in;

  VersionOne(byte[] stored) {
    this.in = ByteBuffer.wrap(stored).position(Long.BYTES);
  }

  static boolean wrote(byte[] stored) {
    return stored.length >= Long.BYTES && ByteBuffer.wrap(stored).getLong() == 1;
  }

  SessionState read() {
    FileQueue.Saved queue =
        new FileQueue.Saved(list(this::path), list(this::path), list(this::path));
    List<Path> editedUnseen = list(this::path);
    ContentShelf shelf = new ContentShelf(Map.of(), Optional.empty());
    Map<Path, String> fingerprints =
        map(this::path, () -> flag() ? shelf.put(bytes()) : EarlierContent.NEW);
    Map<String, byte[]> contents = shelf.saved();
    long keptBytes = contents.values().stream().mapToLong(content -> content.length).sum();
    return new SessionState(
        SessionState.VERSION,
        Optional.empty(),
        queue,
        new EarlierContent.Saved(fingerprints, editedUnseen, keptBytes, Optional.empty()),
        contents,
        map(this::text, this::shell),
        list(this::findings),
        new Notices.Saved(list(this::text), list(() -> Notice.of(text()))),
        Optional.empty(),
        Optional.empty());
  }

  private ShellSnapshot shell() {
    return new ShellSnapshot(
        map(this::path, this::stamp),
        stamp(),
        flag(),
        Instant.ofEpochMilli(in.getLong()),
        Optional.empty());
  }

  private Stamp stamp() {
    return new Stamp(in.getLong(), in.getLong(), text());
  }

  private KnownFindings.Saved findings() {
    String[] linterAndFile = pair();
    return new KnownFindings.Saved(
        linterAndFile[0], Path.of(linterAndFile[1]), list(this::sighting));
  }

  private Sighting sighting() {
    String[] ruleAndMessage = pair();
    return new Sighting(ruleAndMessage[0], ruleAndMessage[1], text());
  }

  private String[] pair() {
    String[] parts = text().split("\0", 2);
    if (parts.length < 2) {
      throw new BufferUnderflowException();
    }
    return parts;
  }

  private <K, V> Map<K, V> map(Supplier<K> key, Supplier<V> value) {
    Map<K, V> map = new LinkedHashMap<>();
    list(() -> Map.entry(key.get(), value.get()))
        .forEach(each -> map.put(each.getKey(), each.getValue()));
    return map;
  }

  private <T> List<T> list(Supplier<T> element) {
    return Stream.generate(element).limit(length()).toList();
  }

  private Path path() {
    return Path.of(text());
  }

  private String text() {
    return new String(bytes(), UTF_8);
  }

  private byte[] bytes() {
    byte[] value = new byte[length()];
    in.get(value);
    return value;
  }

  private boolean flag() {
    return in.getLong() != 0;
  }

  private int length() {
    long length = in.getLong();
    if (length < 0 || length > in.remaining()) {
      throw new BufferUnderflowException();
    }
    return (int) length;
  }
}
