package dev.turnfmt.engine.track;

import dev.turnfmt.engine.git.Git;
import dev.turnfmt.engine.shell.Move;
import dev.turnfmt.engine.shell.ShellLine;
import dev.turnfmt.engine.text.Likeness;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Follows files through a tool's run, so that one that moved keeps its earlier content and one that
 * was created has none, whatever git holds by the time of the flush.
 *
 * @param matters says whether a file's earlier content can ever be asked for
 * @param onMove hears of each file that moved
 */
public record Lineage(
    EarlierContent earlier, Git git, Predicate<Path> matters, int maxBytes, Consumer<Move> onMove) {
  /** The rest of a folder that moves is looked up in git. */
  private static final int MAX_READ_PER_FOLDER = 500;

  /** Reads the files that a command names, unless git is about to put others in their place. */
  public void before(ShellLine line) {
    if (!line.restores()) {
      capture(line.targets().stream().map(FileTree::real).toList());
      capture(line.moveSources().stream().flatMap(Lineage::filesIn).map(FileTree::real).toList());
    }
  }

  public void capture(List<Path> files) {
    files.stream().filter(matters).forEach(file -> earlier.capture(file, maxBytes));
  }

  public void offer(Path file, String earlierText) {
    if (matters.test(file)) {
      earlier.offer(file, earlierText, maxBytes);
    }
  }

  /** Takes the moves that a tool named; those of a folder count for what is known in it. */
  public void moved(List<Move> moves, List<Path> written) {
    for (Move named : moves) {
      Path from = FileTree.real(named.from());
      Path to = FileTree.real(named.to());
      (Files.isDirectory(to) ? inside(from, to, written) : Stream.of(new Move(from, to)))
          .filter(move -> matters.test(move.to()) && happened(move))
          .forEach(this::follow);
    }
  }

  private Stream<Move> inside(Path from, Path to, List<Path> written) {
    return Stream.concat(
            earlier.knownUnder(from).stream().map(from::relativize),
            written.stream().filter(file -> file.startsWith(to)).map(to::relativize))
        .distinct()
        .map(name -> new Move(from.resolve(name), to.resolve(name)));
  }

  /** A file under the old name may be a later one, but then the new name must have been free. */
  private boolean happened(Move move) {
    return !Files.exists(move.from()) || earlier.isNew(move.to());
  }

  /** Tells, among the files that appeared, those that some program moved from the new ones. */
  public void explain(ShellEffects effects) throws IOException {
    List<Path> unknown = new ArrayList<>(effects.appeared());
    unknown.removeIf(file -> !matters.test(file) || !earlier.mayBeNew(file));
    unknown.removeAll(new StoredContent(git).in(effects.base(), unknown).keySet());
    if (unknown.isEmpty()) {
      return;
    }
    Map<Stamp, Path> byStamp = new HashMap<>();
    effects.vanished().forEach((file, stamp) -> byStamp.put(stamp, file));
    byStamp.remove(Stamp.ABSENT);
    List<Path> vanished = effects.vanished().keySet().stream().filter(matters).sorted().toList();
    Map<Path, byte[]> lost = earlier.lastHeldBy(vanished, git, effects.base());
    Likeness<Path> likeness = new Likeness<>();
    lost.forEach(likeness::add);
    for (Path file : unknown) {
      Optional<Path> untouched = Optional.ofNullable(byStamp.get(Stamp.of(file)));
      Optional<byte[]> content =
          untouched.isEmpty() && lost.isEmpty() ? Optional.empty() : FileTree.read(file, maxBytes);
      Optional<Path> origin = untouched.or(() -> content.flatMap(likeness::originalOf));
      if (origin.isPresent()) {
        Optional<byte[]> held =
            untouched.isPresent() ? content : Optional.ofNullable(lost.get(origin.get()));
        held.ifPresent(bytes -> earlier.keepUnlessKnown(origin.get(), bytes));
        follow(new Move(origin.get(), file));
      } else {
        earlier.created(file);
      }
    }
  }

  /**
   * After a checkout or a pull, what sets a file apart from its earlier content may be other
   * people's work. One that holds nothing uncommitted therefore starts afresh.
   *
   * @param waiting the files that are yet to be compared with their earlier content
   */
  public void restored(Path top, Set<Path> waiting) throws IOException {
    List<Path> candidates = new ArrayList<>();
    for (Path file : earlier.knownUnder(top)) {
      if (!waiting.contains(file)
          && !earlier.isNew(file)
          && Files.isRegularFile(file)
          && !earlier.isBackAtStart(file)) {
        candidates.add(file);
      }
    }
    git.sameAsIn(Git.HEAD, top, candidates).forEach(earlier::forget);
  }

  private void follow(Move move) {
    earlier.moved(move.from(), move.to());
    if (!Files.exists(move.from())) {
      earlier.forget(move.from());
    }
    onMove.accept(move);
  }

  private static Stream<Path> filesIn(Path path) {
    try (Stream<Path> tree = Files.walk(path)) {
      return tree.limit(MAX_READ_PER_FOLDER).filter(Files::isRegularFile).toList().stream();
    } catch (IOException | UncheckedIOException notThereYet) {
      return Stream.empty();
    }
  }
}
