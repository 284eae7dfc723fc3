package dev.turnfmt.baton.changes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.stream.Collectors.toSet;

import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.GitVariables;
import dev.turnfmt.platform.Misnamed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The work tree as a git tree, less what git ignores. It is made with a copy of the index, and new
 * objects go to a folder of the run, so the repository gains nothing.
 *
 * @param git one that sees those objects
 * @param repositories those inside the work tree that have changes, which the tree does not hold
 */
record Snapshot(String tree, Git git, List<Path> repositories) {
  /** A larger file is not copied: a line that describes it stands in. */
  static final int MAX_FILE_BYTES = 5 << 20;

  /** Takes a run's base, and keeps in a folder what later snapshots need of it. */
  static Snapshot first(Git repository, Path folder) throws IOException {
    Git git = apart(repository, folder.resolve("objects"));
    Status status = Status.of(git, folder.resolve("base-status"));
    return take(git, status, status);
  }

  static Snapshot later(Git repository, Path folder) throws IOException {
    Git git = apart(repository, folder.resolve("objects"));
    return take(
        git,
        Status.of(git, git.process().file("status")),
        Status.read(folder.resolve("base-status")));
  }

  /** A new rule in {@code .gitignore} deletes no file, and a lost one must not show a secret. */
  private static Snapshot take(Git git, Status now, Status atBase) throws IOException {
    Path top = git.directory();
    List<String> names = new ArrayList<>(now.modified());
    names.addAll(now.untracked());
    atBase.untracked().stream()
        .filter(name -> now.ignores(name) && Files.isRegularFile(path(top, name), NOFOLLOW_LINKS))
        .forEach(names::add);
    Set<String> wereIgnored = now.untracked().stream().filter(atBase::ignores).collect(toSet());
    Path standIns = git.process().file("stand-ins");
    List<String> copied = new ArrayList<>();
    List<String> described = new ArrayList<>();
    for (String name : names) {
      Optional<String> standIn =
          wereIgnored.contains(name)
              ? Optional.of("git ignored it when the run began")
              : describe(name, path(top, name));
      if (standIn.isEmpty()) {
        copied.add(name);
      } else {
        String fileName = name.replaceFirst("/\\z", "");
        Path file = path(standIns, fileName);
        Files.createDirectories(FileTree.parent(file));
        Files.writeString(file, "[Not shown: " + standIn.get() + "]\n");
        described.add(fileName);
      }
    }
    update(git, "--force-remove", now.deleted());
    update(git, "--remove", copied);
    update(git.in(standIns, Map.of("GIT_WORK_TREE", standIns.toString())), "--remove", described);
    return new Snapshot(
        git.ask("write-tree", "--missing-ok"),
        git,
        names.stream()
            .map(name -> path(top, name))
            .filter(path -> Files.isDirectory(path, NOFOLLOW_LINKS))
            .toList());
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
            "GIT_DIR",
            git.ask("rev-parse", "--absolute-git-dir"),
            "GIT_WORK_TREE",
            top.toString(),
            GitVariables.INDEX,
            copy.toString(),
            "GIT_OBJECT_DIRECTORY",
            objects.toString()));
  }

  private static Optional<String> describe(String name, Path file) throws IOException {
    if (name.endsWith("/")) {
      return Optional.of("a git repository of its own");
    }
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
