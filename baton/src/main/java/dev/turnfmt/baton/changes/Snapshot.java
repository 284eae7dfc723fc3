package dev.turnfmt.baton.changes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Misnamed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The work tree as a git tree, less what git ignores. It is made with a copy of the index, and new
 * objects go to a folder of the run, so the repository gains nothing and cannot prune them.
 *
 * @param git one that sees those objects
 */
record Snapshot(String tree, Git git) {
  /** A larger file is not copied: a line that describes it stands in. */
  static final int MAX_FILE_BYTES = 5 << 20;

  static Snapshot take(Git repository, Path objects) throws IOException {
    Git git = apart(repository, objects);
    Path standIns = git.process().file("stand-ins");
    List<String> deleted = new ArrayList<>();
    List<String> copied = new ArrayList<>();
    List<String> described = new ArrayList<>();
    for (String entry : status(git)) {
      // A repository that is no submodule is listed with a slash.
      String name = entry.substring("XY ".length()).replaceFirst("/\\z", "");
      Optional<String> standIn =
          entry.endsWith("/")
              ? Optional.of("a git repository of its own")
              : describe(path(git.directory(), name));
      if (entry.charAt(1) == 'D' && entry.charAt(0) != 'U') {
        deleted.add(name);
      } else if (standIn.isPresent()) {
        Path file = path(standIns, name);
        Files.createDirectories(FileTree.parent(file));
        Files.writeString(file, "[Not shown: " + standIn.get() + "]\n");
        described.add(name);
      } else {
        copied.add(name);
      }
    }
    update(git, "--force-remove", deleted);
    update(git, "--remove", copied);
    update(git.in(standIns, Map.of("GIT_WORK_TREE", standIns.toString())), "--remove", described);
    return new Snapshot(git.ask("write-tree", "--missing-ok"), git);
  }

  private static Git apart(Git git, Path objects) throws IOException {
    Path top = git.directory();
    Path index = top.resolve(git.ask("rev-parse", "--git-path", "index"));
    Path copy = git.process().file("index");
    if (Files.exists(index)) {
      // By the index's own time, git knows which files it must compare by content.
      Files.copy(index, copy, StandardCopyOption.COPY_ATTRIBUTES);
    }
    Files.writeString(
        Files.createDirectories(objects.resolve("info")).resolve("alternates"),
        top.resolve(git.ask("rev-parse", "--git-path", "objects")) + "\n");
    return git.in(
        top,
        Map.of(
            "GIT_DIR", git.ask("rev-parse", "--absolute-git-dir"),
            "GIT_WORK_TREE", top.toString(),
            "GIT_INDEX_FILE", copy.toString(),
            "GIT_OBJECT_DIRECTORY", objects.toString()));
  }

  /** Returns an "XY name" for each file that differs from the index, a character for each byte. */
  private static List<String> status(Git git) throws IOException {
    Path output =
        git.run(
            new byte[0],
            "status",
            "--porcelain",
            "-z",
            "--untracked-files=all",
            "--no-renames",
            "--ignore-submodules=dirty");
    return Stream.of(Files.readString(output, ISO_8859_1).split("\0"))
        .filter(entry -> !entry.isEmpty() && entry.charAt(1) != ' ')
        .toList();
  }

  private static Optional<String> describe(Path file) throws IOException {
    if (!Files.isRegularFile(file, NOFOLLOW_LINKS)
        || (Files.isReadable(file) && Files.size(file) <= MAX_FILE_BYTES)) {
      return Optional.empty();
    }
    return Optional.of(
        "a file of " + Files.size(file) + " bytes, written at " + Files.getLastModifiedTime(file));
  }

  private static void update(Git git, String mode, List<String> names) throws IOException {
    if (!names.isEmpty()) {
      byte[] input = (String.join("\0", names) + "\0").getBytes(ISO_8859_1);
      git.run(input, "update-index", "--add", "--replace", mode, "-z", "--stdin");
    }
  }

  private static Path path(Path directory, String name) {
    return Misnamed.resolve(directory, name.getBytes(ISO_8859_1));
  }
}
