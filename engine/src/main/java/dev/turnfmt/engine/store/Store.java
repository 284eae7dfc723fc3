package dev.turnfmt.engine.store;

import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.base.Digests;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.PrivateFiles;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every write to one project's files, each under a backup in the person's state directory. */
public final class Store {
  private static final int MAX_NAME_CHARACTERS = 56;

  /** A write of the engine's own. */
  public record Replacement(Source before, Source after) {}

  /** How a replacement went. */
  public sealed interface Written {
    record Done() implements Written {}

    record EditedMeanwhile() implements Written {}

    record Failed(String cause) implements Written {}
  }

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

  /** Replaces each file that still holds the bytes that were read, and says how each went. */
  public List<Written> replace(List<Replacement> replacements) {
    List<Journal.Entry> entries =
        replacements.stream()
            .map(each -> new Journal.Entry(Journal.Kind.ENGINE_WRITE, each.before(), each.after()))
            .toList();
    try (Journal journal = Journal.write(newJournal(), entries)) {
      List<Written> results = replacements.stream().map(Store::replaceOne).toList();
      if (results.stream().anyMatch(Written.Failed.class::isInstance)) {
        journal.keepUnlessIntact();
      }
      return results;
    } catch (IOException e) {
      return Collections.nCopies(replacements.size(), new Written.Failed(FileTree.describe(e)));
    }
  }

  private static Written replaceOne(Replacement replacement) {
    try {
      return UserFiles.replace(replacement.before(), replacement.after())
          ? new Written.Done()
          : new Written.EditedMeanwhile();
    } catch (IOException e) {
      return new Written.Failed(FileTree.describe(e));
    }
  }

  /** Backs up files that a command is about to rewrite. */
  public Journal guard(List<Source> sources) throws IOException {
    return Journal.write(
        newJournal(),
        sources.stream()
            .map(source -> Journal.Entry.of(Journal.Kind.COMMAND_WRITE, source))
            .toList());
  }

  /**
   * Undoes what a command did to a file.
   *
   * @return the copy of what stood there, if that was anything: it may hold somebody's edit
   */
  public Optional<Path> undo(Source before, Set<PosixFilePermission> permissions)
      throws IOException {
    Optional<Path> copy = Optional.empty();
    if (UserFiles.stat(before.path()).size() > 0) {
      copy = Optional.of(Files.copy(before.path(), newKeptCopy(before.path())));
    }
    UserFiles.restore(before, permissions);
    return copy;
  }

  /** Saves content for the person to look at. */
  public Path keep(Source content) throws IOException {
    Path copy = newKeptCopy(content.path());
    try (OutputStream out = PrivateFiles.create(copy)) {
      out.write(content.bytes());
    }
    return copy;
  }

  /** Puts each source's content in a short-lived file beside its own, whose name ends the same. */
  public ScratchCopies copyBeside(List<Source> sources) throws IOException {
    String marker = "turnfmt_" + randomWord() + "_";
    List<Path> copies = new ArrayList<>();
    for (Source source : sources) {
      String name = FileTree.name(source.path());
      boolean overlong = name.length() > MAX_NAME_CHARACTERS;
      copies.add(
          source
              .path()
              .resolveSibling(
                  marker
                      + (overlong
                          ? copies.size()
                              + name.substring(
                                  name.offsetByCodePoints(name.length(), -MAX_NAME_CHARACTERS / 2))
                          : name)));
    }
    Journal journal =
        Journal.write(
            newJournal(),
            IntStream.range(0, copies.size())
                .mapToObj(
                    at ->
                        new Journal.Entry(
                            Journal.Kind.SCRATCH_COPY,
                            Source.of(sources.get(at).path(), FileTree.name(copies.get(at))),
                            Source.of(sources.get(at).path(), "")))
                .toList());
    return ScratchCopies.create(sources, copies, marker, journal);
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

  private Path newJournal() {
    return state.resolve("backups").resolve(prefix + randomWord() + Journal.SUFFIX);
  }

  private Path keptCopies() {
    return state.resolve("kept");
  }

  private Path newKeptCopy(Path file) throws IOException {
    return PrivateFiles.directory(keptCopies().resolve(randomWord())).resolve(FileTree.name(file));
  }

  private static String randomWord() {
    return Long.toUnsignedString(ThreadLocalRandom.current().nextLong(), Character.MAX_RADIX);
  }
}
