package dev.turnfmt.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.platform.PrivateFiles;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32;

/**
 * Which session edited each file last, shared by all of a person's processes.
 *
 * <p>It is a hash table in a file of at most 1.5 MiB, whose name ends in its version. A slot holds
 * a path's hash, a session's number, and the microsecond at which the file was last edited or
 * formatted, eight bytes each. A path that another has pushed out has no known editor, and nor has
 * any if the table cannot be used; the flush then reports the cause.
 */
public record LastEditors(UserDirs user, long session) {
  private static final int SLOTS = 1 << 16;
  private static final int SLOT_BYTES = 3 * Long.BYTES;

  private record Slot(long hash, long editor, long micros) {}

  private interface Use {
    void of(FileChannel table, Path file) throws IOException;
  }

  /** Notes that this session has edited the files. */
  public void record(Collection<Path> files) {
    long now = micros(Instant.now());
    forEach(files, (table, file) -> write(table, new Slot(hash(file), session, now)));
  }

  /** Notes that formatting has changed the files, which stay their editors'. */
  public void formatted(Collection<Path> files) {
    ByteBuffer now = ByteBuffer.allocate(Long.BYTES).putLong(micros(Instant.now()));
    forEach(files, (table, file) -> table.write(now.rewind(), offset(hash(file)) + 2 * Long.BYTES));
  }

  /** Returns those files that another session is known to have edited last. */
  public Set<Path> ofOthers(Collection<Path> files) {
    return ofOthersSince(Instant.EPOCH, files);
  }

  /** Returns those of the others' files that were edited or formatted after a moment. */
  public Set<Path> ofOthersSince(Instant moment, Collection<Path> files) {
    Set<Path> others = new HashSet<>();
    forEach(
        files,
        (table, file) ->
            read(table, hash(file))
                .filter(slot -> slot.editor() != session && slot.micros() > micros(moment))
                .ifPresent(slot -> others.add(file)));
    return others;
  }

  private void forEach(Collection<Path> files, Use use) {
    if (files.isEmpty()) {
      return;
    }
    try (FileChannel table = open()) {
      for (Path file : files) {
        use.of(table, file);
      }
    } catch (IOException ignored) {
      // See above.
    }
  }

  private static Optional<Slot> read(FileChannel table, long hash) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(SLOT_BYTES);
    return table.read(bytes, offset(hash)) == SLOT_BYTES && bytes.flip().getLong() == hash
        ? Optional.of(new Slot(hash, bytes.getLong(), bytes.getLong()))
        : Optional.empty();
  }

  private static void write(FileChannel table, Slot slot) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(SLOT_BYTES);
    bytes.putLong(slot.hash()).putLong(slot.editor()).putLong(slot.micros());
    table.write(bytes.flip(), offset(slot.hash()));
  }

  private static long micros(Instant moment) {
    return TimeUnit.SECONDS.toMicros(moment.getEpochSecond()) + moment.getNano() / 1000;
  }

  private FileChannel open() throws IOException {
    return PrivateFiles.open(user.state().resolve("last-editors.1"), StandardOpenOption.CREATE);
  }

  private static long hash(Path file) {
    CRC32 checksum = new CRC32();
    checksum.update(file.toString().getBytes(UTF_8));
    return (long) file.toString().hashCode() << Integer.SIZE | checksum.getValue();
  }

  private static long offset(long hash) {
    return (hash & (SLOTS - 1)) * SLOT_BYTES;
  }
}
