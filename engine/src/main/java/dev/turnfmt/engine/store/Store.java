package dev.turnfmt.engine.store;

import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.base.Digests;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.PrivateFiles;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** Every write to one project's files, each under a backup in the person's state directory. */
public final class Store {

  private final Path state;
  private final String prefix;

  /** The project is a work tree where there is one, so that any session in it finds the backups. */
  public Store(UserDirs user, Path project) {
    this.state = user.state();
    this.prefix = Digests.hex(project.toString()) + "-";
  }

  public FileLocks locks() throws IOException {
    return FileLocks.at(state.resolve("locks"));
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
      copy = Optional.of(Files.copy(before.path(), newKeptCopy(before.path())));
    }
    UserFiles.restore(before, permissions);
    return copy;
  }

  /** Saves content for the person to look at. */
  public Path keep(Source content) throws IOException {
    return PrivateFiles.write(newKeptCopy(content.path()), content.bytes());
  }

  /**
   * Mends what a killed process left behind in this project, and returns what to tell the person.
   */
  public List<String> recover() {
    return new Recovery(this).run(list(state.resolve("backups"), prefix), list(keptCopies(), ""));
  }

  private static List<Path> list(Path directory, String prefix) {
    return Stream.of(requireNonNullElse(directory.toFile().list(), new String[0]))
        .filter(name -> name.startsWith(prefix))
        .sorted()
        .map(directory::resolve)
        .toList();
  }

  Journal journal(List<Journal.Entry> entries) throws IOException {
    return Journal.write(
        state.resolve("backups/" + prefix + randomWord() + Journal.SUFFIX), entries);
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
