package dev.turnfmt.engine.track;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.git.Git;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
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

/**
 * What files held before the agent first edited them: as seen when a tool was announced, else as in
 * git's index.
 */
public final class EarlierContent {
  /** Past this, the index is asked each time instead. */
  private static final int MAX_KEPT_BYTES = 32 << 20;

  /** Stands for the fingerprint of a file that is new. */
  public static final String NEW = "";

  /** Its section of a suspended session. The content itself is on the shelf. */
  public record Saved(Map<Path, String> fingerprints, List<Path> editedUnseen, long keptBytes) {}

  private final ContentShelf shelf;
  private final Map<Path, String> fingerprints;
  private final Set<Path> editedUnseen;
  private long keptBytes;

  public EarlierContent(Saved saved, ContentShelf shelf) {
    this.shelf = shelf;
    this.fingerprints = new HashMap<>(saved.fingerprints());
    this.editedUnseen = new HashSet<>(saved.editedUnseen());
    this.keptBytes = saved.keptBytes();
  }

  public synchronized Saved saved() {
    return new Saved(new TreeMap<>(fingerprints), List.copyOf(editedUnseen), keptBytes);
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

  /** Returns the earlier content of those files that are not new. */
  public synchronized Map<Path, Source> of(
      List<Source> current, Git git, Consumer<String> onProblem) {
    try {
      return find(current, git);
    } catch (IOException | CancellationException e) {
      onProblem.accept(
          "Files are taken to be new, because their earlier content cannot be read: "
              + e.getMessage());
      return Map.of();
    }
  }

  private Map<Path, Source> find(List<Source> current, Git git) throws IOException {
    Map<Path, Source> earlier = new HashMap<>();
    Map<Path, List<Source>> unseenByWorkTree = new HashMap<>();
    for (Source now : current) {
      String fingerprint = fingerprints.get(now.path());
      if (NEW.equals(fingerprint)) {
        continue;
      }
      Optional<byte[]> seen =
          fingerprint == null ? Optional.empty() : shelf.get(fingerprint, MAX_KEPT_BYTES);
      if (seen.isPresent()) {
        earlier.put(now.path(), Source.of(now.path(), seen.get()));
      } else {
        FileTree.workTree(FileTree.parent(now.path()))
            .ifPresent(
                top -> unseenByWorkTree.computeIfAbsent(top, unused -> new ArrayList<>()).add(now));
      }
    }
    for (Map.Entry<Path, List<Source>> unseen : unseenByWorkTree.entrySet()) {
      Map<Path, byte[]> indexed =
          git.contentIn(
              Git.INDEX, unseen.getKey(), unseen.getValue().stream().map(Source::path).toList());
      for (Source now : unseen.getValue()) {
        Optional<byte[]> found =
            Optional.ofNullable(indexed.get(now.path()))
                .map(content -> withLineEndsOf(now.bytes(), content));
        keep(now.path(), found);
        found.ifPresent(content -> earlier.put(now.path(), Source.of(now.path(), content)));
      }
    }
    return earlier;
  }

  private boolean isUnedited(Path file) {
    return !fingerprints.containsKey(file) && !editedUnseen.contains(file);
  }

  /**
   * The index and some hosts hold LF where the file has CRLF, which would make every line look
   * edited.
   */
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
