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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
  private final Map<Path, String> fingerprints;
  private final Set<Path> editedUnseen;

  /** The first names of files that moved. */
  private final Map<Path, Path> origins;

  private long keptBytes;

  public EarlierContent(Saved saved, ContentShelf shelf) {
    this.shelf = shelf;
    this.fingerprints = new HashMap<>(saved.fingerprints());
    this.editedUnseen = new HashSet<>(saved.editedUnseen());
    this.origins = new HashMap<>(saved.origins().orElse(Map.of()));
    this.keptBytes = saved.keptBytes();
  }

  public synchronized Saved saved() {
    return new Saved(
        new TreeMap<>(fingerprints),
        List.copyOf(editedUnseen),
        keptBytes,
        Optional.of(new TreeMap<>(origins)));
  }

  /** Reads a file that is about to be edited, unless it was edited before. */
  public synchronized void capture(Path file, int maxBytes) {
    try {
      if (isUnedited(file)) {
        keep(file, FileTree.read(file, maxBytes).filter(content -> content.length <= maxBytes));
      }
    } catch (IOException e) {
      editedUnseen.add(file);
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
      editedUnseen.add(file);
    }
  }

  /** Records edits, after which a file on disk no longer shows its earlier content. */
  public synchronized void edited(Collection<Path> files) {
    files.stream().filter(file -> !fingerprints.containsKey(file)).forEach(editedUnseen::add);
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
    origins.put(to, origins.getOrDefault(from, from));
    seen(from).ifPresent(fingerprint -> fingerprints.put(to, fingerprint));
  }

  /** Whatever takes the name of a file that moved away has a history of its own. */
  synchronized void forget(Path file) {
    fingerprints.remove(file);
    editedUnseen.remove(file);
    origins.remove(file);
  }

  synchronized void created(Path file) {
    if (!fingerprints.containsKey(file)) {
      keep(file, Optional.empty());
    }
  }

  synchronized void keepUnlessKnown(Path file, byte[] content) {
    if (isUnedited(file)) {
      keep(file, Optional.of(content));
    }
  }

  synchronized boolean isNew(Path file) {
    return NEW.equals(fingerprints.get(file)) && !origins.containsKey(file);
  }

  synchronized boolean mayBeNew(Path file) {
    return seen(file).isEmpty() && !origins.containsKey(file);
  }

  synchronized List<Path> knownUnder(Path folder) {
    return Stream.of(fingerprints.keySet(), editedUnseen, origins.keySet())
        .flatMap(Set::stream)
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
    Stream<Path> own = NEW.equals(fingerprints.get(file)) ? Stream.empty() : Stream.of(file);
    return Stream.concat(Stream.ofNullable(origins.get(file)), own);
  }

  private Optional<byte[]> under(Source now, Map<Path, byte[]> stored) {
    return names(now.path())
        .flatMap(name -> Stream.ofNullable(stored.get(name)))
        .findFirst()
        .map(content -> withLineEndsOf(now.bytes(), content));
  }

  private Optional<String> seen(Path file) {
    return Optional.ofNullable(fingerprints.get(file)).filter(each -> !each.equals(NEW));
  }

  private Optional<byte[]> shelved(Path file) throws IOException {
    Optional<String> fingerprint = seen(file);
    return fingerprint.isEmpty() ? Optional.empty() : shelf.get(fingerprint.get(), MAX_KEPT_BYTES);
  }

  private boolean isUnedited(Path file) {
    return !fingerprints.containsKey(file) && !editedUnseen.contains(file);
  }

  /** The index and some hosts hold LF where the file has CRLF, and a formatter minds which. */
  private static byte[] withLineEndsOf(byte[] now, byte[] earlier) {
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
