package dev.turnfmt.engine.store;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Source;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.PrivateFiles;
import dev.turnfmt.platform.ProcessId;
import dev.turnfmt.platform.ProcessTree;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A backup on disk of the files that are about to be written, which outlives a killed process. It
 * is complete before the first of them is touched, and is deleted after the last.
 *
 * <p>The format is the line {@code turnfmt-backup 2}, then for each entry its kind as one byte, and
 * its path, earlier content and intended content, each after a four-byte length. For a scratch
 * copy, the earlier content is the copy's name, and for a process its {@link ProcessId}. Version 1
 * has no processes.
 */
public final class Journal implements Closeable {
  static final String SUFFIX = ".backup";
  private static final String HEADER = "turnfmt-backup 2\n";
  private static final Set<String> KNOWN_HEADERS = Set.of("turnfmt-backup 1\n", HEADER);
  private static final byte[] NOTHING = {};

  enum Kind {
    ENGINE_WRITE,
    COMMAND_WRITE,
    SCRATCH_COPY,
    PROCESS
  }

  /** A kind is stored as its place in this list, so a new one goes at the end. */
  private static final List<Kind> STORED_KINDS =
      List.of(Kind.ENGINE_WRITE, Kind.COMMAND_WRITE, Kind.SCRATCH_COPY, Kind.PROCESS);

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

  private final Owners.Owned name;
  private final List<Entry> entries;
  private boolean stillNeeded;

  private Journal(Owners.Owned name, List<Entry> entries) {
    this.entries = entries;
    this.name = name;
  }

  static Journal write(Owners.Owned name, List<Entry> entries) throws IOException {
    Journal journal = new Journal(name, entries);
    try (DataOutputStream out = buffered(PrivateFiles.create(name.file()), entries.size())) {
      out.write(HEADER.getBytes(US_ASCII));
      for (Entry entry : entries) {
        write(entry, out);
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

  private static DataOutputStream buffered(OutputStream out, int entries) {
    return new DataOutputStream(new BufferedOutputStream(out, entries > 1 ? 1 << 16 : 1 << 13));
  }

  private static void write(Entry entry, DataOutputStream out) throws IOException {
    out.write(STORED_KINDS.indexOf(entry.kind()));
    byte[] path = entry.path().toString().getBytes(UTF_8);
    for (byte[] field : List.of(path, entry.before().bytes(), entry.after().bytes())) {
      out.writeInt(field.length);
      out.write(field);
    }
  }

  /** Returns the mark for the commands that run under this backup, by which recovery ends them. */
  public ProcessTree commands() {
    return commandsOf(name.file());
  }

  /** Notes a command that has started, since only Linux finds a process by its mark. */
  public void started(ProcessHandle command) {
    Source id = Source.of(entries.get(0).path(), ProcessId.of(command));
    try (DataOutputStream out = buffered(new FileOutputStream(name.file().toFile(), true), 1)) {
      write(Entry.of(Kind.PROCESS, id), out);
    } catch (IOException ignored) {
      // The backup itself is complete, and a last entry that is cut short is passed over.
    }
  }

  /** Ends whatever still runs of the commands of a backup that was abandoned. */
  static void endCommands(Path file, List<Entry> entries) {
    Optional<ProcessHandle> latest =
        entries.stream()
            .filter(entry -> entry.kind() == Kind.PROCESS)
            .reduce((earlier, later) -> later)
            .flatMap(entry -> ProcessId.find(entry.before().text()));
    commandsOf(file).end(latest, Duration.ZERO);
  }

  private static ProcessTree commandsOf(Path file) {
    return new ProcessTree("TURNFMT_BACKUP", FileTree.name(file));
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
      String header = new String(in.readNBytes(HEADER.length()), US_ASCII);
      if (header.length() == HEADER.length() && !KNOWN_HEADERS.contains(header)) {
        throw new IOException("it is damaged, or was written by a newer turnfmt");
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
      name.file().toFile().delete();
    }
    name.lock().close();
  }
}
