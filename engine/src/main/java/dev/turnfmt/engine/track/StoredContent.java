package dev.turnfmt.engine.track;

import dev.turnfmt.engine.git.Git;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What git holds for files, each in its own work tree. */
record StoredContent(Git git) {
  Map<Path, byte[]> in(String revision, Collection<Path> files) throws IOException {
    Map<Path, List<Path>> byWorkTree = new HashMap<>();
    for (Path file : files) {
      FileTree.workTree(FileTree.parent(file))
          .ifPresent(top -> byWorkTree.computeIfAbsent(top, unused -> new ArrayList<>()).add(file));
    }
    Map<Path, byte[]> contents = new HashMap<>();
    for (Map.Entry<Path, List<Path>> each : byWorkTree.entrySet()) {
      contents.putAll(git.contentIn(revision, each.getKey(), each.getValue()));
    }
    return contents;
  }

  /** The index has no one content for a file in conflict, and none for one that git moved away. */
  Map<Path, byte[]> inIndexOr(String revision, Collection<Path> files) throws IOException {
    Map<Path, byte[]> contents = in(Git.INDEX, files);
    contents.putAll(
        in(revision, files.stream().filter(file -> !contents.containsKey(file)).toList()));
    return contents;
  }
}
