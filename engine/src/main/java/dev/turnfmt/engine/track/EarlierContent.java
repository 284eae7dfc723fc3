package dev.turnfmt.engine.track;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.base.Digests;
import dev.turnfmt.engine.git.Git;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What files held before the agent first edited them: as seen when a tool was announced, else as in
 * git's index. A file that moved has what it held under its old name.
 */
public final class EarlierContent {
  /** Past this, the index is asked each time instead. */
  private static final int MAX_KEPT_BYTES = 32 << 20;

  /** Stands for the fingerprint of a file that is new. */
  public static final String NEW = "";

  /**
   * Its section of a suspended session. The content itself is on the shelf.
   *
   * @param origins absent from what was stored before moves were followed
   */
  public record Saved(
      Map<Path, String> fingerprints,
      List<Path> editedUnseen,
      long keptBytes,
      Optional<Map<Path, Path>> origins) {}

  private final ContentShelf shelf;
  private final PagedMap<Path, String> fingerprints;
  private final PagedMap<Path, Boolean> editedUnseen;

  /** The first names of files that moved. */
  private final PagedMap<Path, Path> origins;

  private long keptBytes;

  public EarlierContent(Saved saved, ContentShelf shelf, PagedMap.Home pages) {
    this.shelf = shelf;
    fingerprints = pages.open("fingerprints", Path.class, String.class);
    editedUnseen = pages.open("edited-unseen", Path.class, Boolean.class);
    origins = pages.open("origins", Path.class, Path.class);
    saved.fingerprints().forEach(fingerprints::put);
    saved.editedUnseen().forEach(this::markEdited);
    saved.origins().orElse(Map.of()).forEach(origins::put);
    this.keptBytes = saved.keptBytes();
  }

  public synchronized Saved saved() {
    return new Saved(
        fingerprints.saved(),
        List.copyOf(editedUnseen.saved().keySet()),
        keptBytes,
        Optional.of(origins.saved()));
  }

  /** Reads a file that is about to be edited, unless it was edited before. */
  public synchronized void capture(Path file, int maxBytes) {
    try {
      if (isUnedited(file)) {
        keep(file, FileTree.read(file, maxBytes).filter(content -> content.length <= maxBytes));
      }
    } catch (IOException e) {
      markEdited(file);
    }
  }

  /** Takes the host's word for what a file held before an edit, unless it was edited before. */
  public synchronized void offer(Path file, String text, int maxBytes) {
    try {
      if (isUnedited(file)) {
        FileTree.read(file, maxBytes)
            .ifPresent(now -> keep(file, Optional.of(withLineEndsOf(now, text.getBytes(UTF_8)))));
      }
    } catch (IOException e) {
      markEdited(file);
    }
  }

  /** Records edits, after which a file on disk no longer shows its earlier content. */
  public synchronized void edited(Collection<Path> files) {
    files.stream().filter(file -> !fingerprints.contains(file)).forEach(this::markEdited);
  }

  /**
   * Hands a file's history on. A new file that replaces another is only an edit of that one, as
   * with {@code sed … >tmp && mv tmp file}.
   */
  synchronized void moved(Path from, Path to) {
    if (isNew(from)) {
      if (isUnedited(to)) {
        fingerprints.put(to, NEW);
      }
      return;
    }
    origins.put(to, origins.get(from).orElse(from));
    seen(from).ifPresent(fingerprint -> fingerprints.put(to, fingerprint));
  }

  /** Returns the name that a file had before it moved, or else its own. */
  public synchronized Path firstName(Path file) {
    return origins.get(file).orElse(file);
  }

  /** Whatever takes the name of a file that moved away has a history of its own. */
  synchronized void forget(Path file) {
    fingerprints.remove(file);
    editedUnseen.remove(file);
    origins.remove(file);
  }

  synchronized void created(Path file) {
    if (!fingerprints.contains(file)) {
      keep(file, Optional.empty());
    }
  }

  synchronized void keepUnlessKnown(Path file, byte[] content) {
    if (isUnedited(file)) {
      keep(file, Optional.of(content));
    }
  }

  synchronized boolean isNew(Path file) {
    return wasAbsent(file) && !origins.contains(file);
  }

  synchronized boolean mayBeNew(Path file) {
    return seen(file).isEmpty() && !origins.contains(file);
  }

  synchronized List<Path> knownUnder(Path folder) {
    return Stream.of(fingerprints.keys(), editedUnseen.keys(), origins.keys())
        .flatMap(List::stream)
        .filter(file -> file.startsWith(folder))
        .toList();
  }

  /** Says whether a file holds what it held at first. */
  synchronized boolean isBackAtStart(Path file) throws IOException {
    Optional<String> first = seen(file);
    return first.isPresent() && first.equals(FileTree.read(file, MAX_KEPT_BYTES).map(Digests::hex));
  }

  /** Returns what is known of files that are gone. */
  synchronized Map<Path, byte[]> lastHeldBy(List<Path> files, Git git, String commit)
      throws IOException {
    Map<Path, byte[]> held = new TreeMap<>(new StoredContent(git).inIndexOr(commit, files));
    for (Path file : files) {
      shelved(file).ifPresent(content -> held.put(file, content));
    }
    return held;
  }

  /** Returns the earlier content of those files that are not new. */
  public synchronized Map<Path, Source> of(
      List<Source> current, Git git, Consumer<String> onProblem) {
    try {
      return find(current, new StoredContent(git));
    } catch (IOException | CancellationException e) {
      onProblem.accept(
          "Files are taken to be new, because their earlier content cannot be read: "
              + e.getMessage());
      return Map.of();
    }
  }

  /** Returns what {@code HEAD} holds for these files, as far as git can say. */
  public synchronized Map<Path, Source> committed(List<Source> current, Git git) {
    try {
      Map<Path, byte[]> stored = new StoredContent(git).in(Git.HEAD, names(current));
      Map<Path, Source> found = new HashMap<>();
      for (Source now : current) {
        under(now, stored).ifPresent(old -> found.put(now.path(), Source.of(now.path(), old)));
      }
      return found;
    } catch (IOException | CancellationException unknown) {
      return Map.of();
    }
  }

  private Map<Path, Source> find(List<Source> current, StoredContent git) throws IOException {
    Map<Path, Source> earlier = new HashMap<>();
    List<Source> unseen = new ArrayList<>();
    for (Source now : current) {
      Optional<byte[]> content = shelved(now.path());
      content.ifPresent(bytes -> earlier.put(now.path(), Source.of(now.path(), bytes)));
      if (content.isEmpty() && !isNew(now.path())) {
        unseen.add(now);
      }
    }
    Map<Path, byte[]> stored = git.inIndexOr(Git.HEAD, names(unseen));
    List<Source> staged = unseen.stream().filter(now -> isStagedEdit(now, stored)).toList();
    names(staged).forEach(stored::remove);
    stored.putAll(git.in(Git.HEAD, names(staged)));
    for (Source now : unseen) {
      Optional<byte[]> found = under(now, stored);
      keep(now.path(), found);
      if (found.isEmpty()) {
        origins.remove(now.path());
      }
      found.ifPresent(content -> earlier.put(now.path(), Source.of(now.path(), content)));
    }
    return earlier;
  }

  /** An index that already holds the edit does not show what came before it. */
  private boolean isStagedEdit(Source now, Map<Path, byte[]> indexed) {
    return editedUnseen.contains(now.path())
        && under(now, indexed).filter(content -> Arrays.equals(content, now.bytes())).isPresent();
  }

  private List<Path> names(List<Source> files) {
    return files.stream().map(Source::path).flatMap(this::names).distinct().toList();
  }

  /** Returns the names under which git may hold a file's history, the likelier one first. */
  private Stream<Path> names(Path file) {
    Stream<Path> own = wasAbsent(file) ? Stream.empty() : Stream.of(file);
    return Stream.concat(origins.get(file).stream(), own);
  }

  private Optional<byte[]> under(Source now, Map<Path, byte[]> stored) {
    return names(now.path())
        .flatMap(name -> Stream.ofNullable(stored.get(name)))
        .findFirst()
        .map(content -> withLineEndsOf(now.bytes(), content));
  }

  private Optional<String> seen(Path file) {
    return fingerprints.get(file).filter(each -> !each.equals(NEW));
  }

  private Optional<byte[]> shelved(Path file) throws IOException {
    Optional<String> fingerprint = seen(file);
    return fingerprint.isEmpty() ? Optional.empty() : shelf.get(fingerprint.get(), MAX_KEPT_BYTES);
  }

  private void markEdited(Path file) {
    editedUnseen.put(file, true);
  }

  private boolean wasAbsent(Path file) {
    return fingerprints.get(file).filter(NEW::equals).isPresent();
  }

  private boolean isUnedited(Path file) {
    return !fingerprints.contains(file) && !editedUnseen.contains(file);
  }

  /** The index and some hosts hold LF where the file has CRLF, and a formatter minds which. */
  static byte[] withLineEndsOf(byte[] now, byte[] earlier) {
    String text = new String(earlier, ISO_8859_1);
    boolean converted = !text.contains("\r") && new String(now, ISO_8859_1).contains("\r\n");
    return converted ? text.replace("\n", "\r\n").getBytes(ISO_8859_1) : earlier;
  }

  private void keep(Path file, Optional<byte[]> content) {
    long size = content.map(bytes -> bytes.length).orElse(0);
    if (keptBytes + size <= MAX_KEPT_BYTES) {
      keptBytes += size;
      fingerprints.put(file, content.map(shelf::put).orElse(NEW));
      editedUnseen.remove(file);
    }
  }
}
