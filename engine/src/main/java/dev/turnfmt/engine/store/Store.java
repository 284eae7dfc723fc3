package dev.turnfmt.engine.store;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.base.Cancellation;
import dev.turnfmt.engine.base.Digests;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.platform.ByteLocks;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.PrivateFiles;
import dev.turnfmt.platform.UserDirs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;

/** Every write to one project's files, each under a backup in the person's state directory. */
public final class Store {

  private final Path state;
  private final String prefix;

  /** The project is a work tree where there is one, so that any session in it finds the backups. */
  public Store(UserDirs user, Path project) {
    this.state = user.state();
    this.prefix = Digests.hex(project.toString()) + "-";
  }

  /**
   * Waits until nobody else works on these files, be it a session or a command that outlived one.
   *
   * @param notices hears what was mended
   */
  public Optional<FileLocks.Held> lock(
      List<Path> files, Duration patience, Cancellation cancellation, Notices notices)
      throws IOException {
    Optional<FileLocks.Held> held = locks().lock(files, patience, cancellation);
    if (held.isEmpty() || abandonedJournals().isEmpty()) {
      return held;
    }
    held.get().close();
    recover(notices);
    return locks().lock(files, patience, cancellation);
  }

  FileLocks locks() throws IOException {
    return new FileLocks(bytes(), state.resolve("claims"));
  }

  private ByteLocks bytes() throws IOException {
    return ByteLocks.at(state.resolve("locks"));
  }

  /**
   * Replaces each file that still holds the bytes that were read, and returns what became of the
   * others.
   */
  Map<Path, Loss> replace(List<Journal.Entry> writes) {
    Map<Path, Loss> losses = new HashMap<>();
    try (Journal journal = journal(writes)) {
      for (Journal.Entry write : writes) {
        try {
          if (!UserFiles.replace(write.before(), write.after())) {
            losses.put(write.path(), new Loss.EditedMeanwhile());
          }
        } catch (IOException e) {
          losses.put(write.path(), new Loss.Unwritable(FileTree.describe(e)));
        }
      }
      if (losses.values().stream().anyMatch(Loss.Unwritable.class::isInstance)) {
        journal.keepUnlessIntact();
      }
    } catch (IOException e) {
      writes.forEach(write -> losses.put(write.path(), new Loss.Unwritable(FileTree.describe(e))));
    }
    return losses;
  }

  /** Backs up files that a command is about to rewrite. */
  public Journal guard(List<Source> sources) throws IOException {
    return journal(
        sources.stream()
            .map(source -> Journal.Entry.of(Journal.Kind.COMMAND_WRITE, source))
            .toList());
  }

  /**
   * Undoes what a command did to a file.
   *
   * @return the copy of what stood there, if that was anything: it may hold somebody's edit
   */
  Optional<Path> undo(Source before, Set<PosixFilePermission> permissions) throws IOException {
    Optional<Path> copy = Optional.empty();
    if (UserFiles.stat(before.path()).size() > 0) {
      copy = keepCurrent(before.path());
    }
    UserFiles.restore(before, permissions);
    return copy;
  }

  /** On a full disk there is no room for a copy, and a cut file is the greater harm. */
  private Optional<Path> keepCurrent(Path file) throws IOException {
    try {
      return Optional.of(Files.copy(file, newKeptCopy(file)));
    } catch (IOException e) {
      if (DiskSpace.isShort(state, UserFiles.stat(file).size())) {
        return Optional.empty();
      }
      throw e;
    }
  }

  /** Saves content for the person to look at. */
  public Path keep(Source content) throws IOException {
    return PrivateFiles.write(newKeptCopy(content.path()), content.bytes());
  }

  /** Mends what a killed process left behind in this project, and tells the person. */
  public void recover(Notices notices) {
    new Recovery(this, notices).run(abandonedJournals(), list(keptCopies(), ""));
  }

  private List<Path> abandonedJournals() {
    return list(state.resolve("backups"), prefix).stream().filter(this::isAbandoned).toList();
  }

  private boolean isAbandoned(Path journal) {
    try {
      return new Owners(bytes()).isAbandoned(journal);
    } catch (IOException noLocks) {
      return false;
    }
  }

  static List<Path> list(Path directory, String prefix) {
    return FileTree.entries(directory)
        .map(File::getName)
        .filter(name -> name.startsWith(prefix))
        .sorted()
        .map(directory::resolve)
        .toList();
  }

  Journal journal(List<Journal.Entry> entries) throws IOException {
    Supplier<Path> names = () -> state.resolve("backups/" + prefix + randomWord() + Journal.SUFFIX);
    return Journal.write(new Owners(bytes()).own(names), entries);
  }

  private Path keptCopies() {
    return state.resolve("kept");
  }

  private Path newKeptCopy(Path file) throws IOException {
    return PrivateFiles.directory(keptCopies().resolve(randomWord())).resolve(FileTree.name(file));
  }

  static String randomWord() {
    return Long.toUnsignedString(ThreadLocalRandom.current().nextLong(), Character.MAX_RADIX);
  }
}
