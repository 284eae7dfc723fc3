package dev.turnfmt.engine.store;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Source;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.PrivateFiles;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A backup on disk of the files that are about to be written, which outlives a killed process. It
 * is complete before the first of them is touched, and is deleted after the last.
 *
 * <p>The format is the line {@code turnfmt-backup 1}, then for each entry its kind as one byte, and
 * its path, earlier content and intended content, each after a four-byte length. For a scratch
 * copy, the earlier content is the copy's name.
 */
public final class Journal implements Closeable {
  static final String SUFFIX = ".backup";
  private static final byte[] HEADER = "turnfmt-backup 1\n".getBytes(US_ASCII);
  private static final byte[] NOTHING = {};

  enum Kind {
    ENGINE_WRITE,
    COMMAND_WRITE,
    SCRATCH_COPY
  }

  /** A kind is stored as its place in this list, so a new one goes at the end. */
  private static final List<Kind> STORED_KINDS =
      List.of(Kind.ENGINE_WRITE, Kind.COMMAND_WRITE, Kind.SCRATCH_COPY);

  record Entry(Kind kind, Source before, Source after) {
    static Entry of(Kind kind, Source before) {
      return new Entry(kind, before, Source.of(before.path(), NOTHING));
    }

    /** Says whether the file holds the old content, or all of what the engine meant to write. */
    boolean isIntact() throws IOException {
      return UserFiles.holds(before) || (kind == Kind.ENGINE_WRITE && UserFiles.holds(after));
    }

    Path path() {
      return before.path();
    }
  }

  private final Path file;
  private final List<Entry> entries;
  private boolean stillNeeded;

  private Journal(Path file, List<Entry> entries) {
    this.entries = entries;
    this.file = file;
  }

  static Journal write(Path file, List<Entry> entries) throws IOException {
    Journal journal = new Journal(file, entries);
    try (DataOutputStream out =
        new DataOutputStream(
            new BufferedOutputStream(
                PrivateFiles.create(file), entries.size() > 1 ? 1 << 16 : 1 << 13))) {
      out.write(HEADER);
      for (Entry entry : entries) {
        out.write(STORED_KINDS.indexOf(entry.kind()));
        byte[] path = entry.path().toString().getBytes(UTF_8);
        for (byte[] field : List.of(path, entry.before().bytes(), entry.after().bytes())) {
          out.writeInt(field.length);
          out.write(field);
        }
      }
    } catch (IOException e) {
      journal.close();
      throw new IOException(
          "the backup cannot be written ("
              + FileTree.describe(e)
              + "); free some space, or point XDG_STATE_HOME at a writable directory",
          e);
    }
    return journal;
  }

  /**
   * Reads the entries that were written whole; one that was cut short was never acted on.
   *
   * @throws IOException if the file is of another format, and so must be left alone
   */
  static List<Entry> read(Path file) throws IOException {
    List<Entry> entries = new ArrayList<>();
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(new FileInputStream(file.toFile())))) {
      byte[] header = in.readNBytes(HEADER.length);
      if (header.length == HEADER.length && !Arrays.equals(header, HEADER)) {
        throw new IOException("it was written by a newer turnfmt");
      }
      for (int kind = in.read(); kind >= 0; kind = in.read()) {
        Path path = Path.of(new String(field(in), UTF_8));
        entries.add(
            new Entry(
                STORED_KINDS.get(kind), Source.of(path, field(in)), Source.of(path, field(in))));
      }
      return entries;
    } catch (EOFException cutShort) {
      return entries;
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new IOException("it is damaged", e);
    }
  }

  private static byte[] field(DataInputStream in) throws IOException {
    int length = in.readInt();
    byte[] field = in.readNBytes(length);
    if (field.length < length) {
      throw new EOFException();
    }
    return field;
  }

  /** After a fault, leaves the backup for the next session if any of its files is not as it was. */
  public void keepUnlessIntact() {
    try {
      for (Entry entry : entries) {
        stillNeeded |= !entry.isIntact();
      }
    } catch (IOException e) {
      stillNeeded = true;
    }
  }

  @Override
  public void close() {
    if (!stillNeeded) {
      file.toFile().delete();
    }
  }
}
