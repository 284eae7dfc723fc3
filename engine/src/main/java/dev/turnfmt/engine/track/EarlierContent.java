package dev.turnfmt.engine.track;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.base.StateReader;
import dev.turnfmt.engine.base.StateWriter;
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

/**
 * What files held before the agent first edited them: as seen when a tool was announced, else as in
 * git's index.
 */
public final class EarlierContent {
  /** Past this, the index is asked each time instead. */
  private static final long MAX_KEPT_BYTES = 32 << 20;

  /** An empty value means that the file is new. */
  private final Map<Path, Optional<Source>> known = new HashMap<>();

  private final Set<Path> editedUnseen = new HashSet<>();
  private long keptBytes;

  /** Reads a file that is about to be edited, unless it was edited before. */
  public synchronized void capture(Path file, int maxBytes) {
    if (known.containsKey(file) || editedUnseen.contains(file)) {
      return;
    }
    try {
      keep(
          file,
          FileTree.read(file, maxBytes)
              .filter(content -> content.length <= maxBytes)
              .map(content -> Source.of(file, content)));
    } catch (IOException e) {
      editedUnseen.add(file);
    }
  }

  /** Takes the host's word for what a file held before an edit, unless it was edited before. */
  public synchronized void offer(Path file, String text, int maxBytes) {
    if (!known.containsKey(file) && !editedUnseen.contains(file)) {
      try {
        FileTree.read(file, maxBytes)
            .ifPresent(
                now ->
                    keep(
                        file,
                        Optional.of(withLineEndsOf(Source.of(file, now), text.getBytes(UTF_8)))));
      } catch (IOException e) {
        editedUnseen.add(file);
      }
    }
  }

  public synchronized void save(StateWriter out) {
    out.each(editedUnseen, out::text)
        .each(
            known.entrySet(),
            file -> {
              out.text(file.getKey()).flag(file.getValue().isPresent());
              file.getValue().ifPresent(content -> out.bytes(content.bytes()));
            });
  }

  public synchronized void restore(StateReader in) {
    in.each(() -> editedUnseen.add(in.path()));
    in.each(
        () -> {
          Path file = in.path();
          keep(file, in.flag() ? Optional.of(Source.of(file, in.bytes())) : Optional.empty());
        });
  }

  /** Records edits, after which a file on disk no longer shows its earlier content. */
  public synchronized void edited(Collection<Path> files) {
    files.stream().filter(file -> !known.containsKey(file)).forEach(editedUnseen::add);
  }

  /** Returns the earlier content of those files that are not new. */
  public synchronized Map<Path, Source> of(List<Source> current, Git git) throws IOException {
    Map<Path, Source> earlier = new HashMap<>();
    Map<Path, List<Source>> unseenByWorkTree = new HashMap<>();
    for (Source now : current) {
      Optional<Source> seen = known.get(now.path());
      if (seen != null) {
        seen.ifPresent(source -> earlier.put(now.path(), source));
      } else {
        FileTree.workTree(FileTree.parent(now.path()))
            .ifPresent(
                top -> unseenByWorkTree.computeIfAbsent(top, unused -> new ArrayList<>()).add(now));
      }
    }
    for (Map.Entry<Path, List<Source>> unseen : unseenByWorkTree.entrySet()) {
      Map<Path, byte[]> indexed =
          git.indexContent(unseen.getKey(), unseen.getValue().stream().map(Source::path).toList());
      for (Source now : unseen.getValue()) {
        Optional<Source> found =
            Optional.ofNullable(indexed.get(now.path()))
                .map(content -> withLineEndsOf(now, content));
        keep(now.path(), found);
        found.ifPresent(source -> earlier.put(now.path(), source));
      }
    }
    return earlier;
  }

  /**
   * The index and some hosts hold LF where the file has CRLF, which would make every line look
   * edited.
   */
  private static Source withLineEndsOf(Source now, byte[] earlier) {
    String text = new String(earlier, ISO_8859_1);
    boolean converted =
        !text.contains("\r") && new String(now.bytes(), ISO_8859_1).contains("\r\n");
    return Source.of(
        now.path(), converted ? text.replace("\n", "\r\n").getBytes(ISO_8859_1) : earlier);
  }

  private void keep(Path file, Optional<Source> content) {
    long size = content.map(source -> source.buffer().remaining()).orElse(0);
    if (keptBytes + size <= MAX_KEPT_BYTES) {
      keptBytes += size;
      known.put(file, content);
      editedUnseen.remove(file);
    }
  }
}
