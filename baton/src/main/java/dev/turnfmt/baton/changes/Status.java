package dev.turnfmt.baton.changes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How a work tree differs from its index. A name has a character for each of its bytes. It ends in
 * a slash for a folder that is ignored whole, or is a repository but no submodule.
 */
record Status(
    List<String> deleted, List<String> modified, List<String> untracked, Set<String> ignored) {
  /** Asks git, and keeps its answer in a file. */
  static Status of(Git git, Path file) throws IOException {
    Path output =
        git.run(
            new byte[0],
            "status",
            "--porcelain",
            "-z",
            "--untracked-files=all",
            "--ignored=matching",
            "--no-renames",
            "--ignore-submodules=none");
    return read(Files.move(output, file, StandardCopyOption.ATOMIC_MOVE));
  }

  /** Reads a kept answer. Without one, nothing differs. */
  static Status read(Path file) throws IOException {
    Status status =
        new Status(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new HashSet<>());
    String entries = Files.exists(file) ? Files.readString(file, ISO_8859_1) : "";
    Stream.of(entries.split("\0")).filter(entry -> !entry.isEmpty()).forEach(status::add);
    return status;
  }

  boolean ignores(String name) {
    for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
      if (ignored.contains(name.substring(0, slash + 1))) {
        return true;
      }
    }
    return ignored.contains(name);
  }

  private void add(String entry) {
    String name = entry.substring("XY ".length());
    switch (entry.charAt(1)) {
      case ' ' -> {}
      case '!' -> ignored.add(name);
      case '?' -> untracked.add(name);
      // In a conflict, it is the other side that deleted the file.
      case 'D' -> (entry.charAt(0) == 'U' ? modified : deleted).add(name);
      default -> modified.add(name);
    }
  }
}
