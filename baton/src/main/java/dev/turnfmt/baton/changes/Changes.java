package dev.turnfmt.baton.changes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.turnfmt.baton.definition.BatonRefusal;
import dev.turnfmt.baton.store.Base;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.RunFolder;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** What a run has done to its project's work tree, as git sees it. */
public record Changes(
    Path project, Map<String, String> environment, RunFolder folder, BooleanSupplier stop) {
  private static final String FILE_LIST = "files.txt";

  /**
   * The work at one moment.
   *
   * @param tree names the content of all files
   * @param top the folder from which paths are given
   * @param files each with what happened to it
   * @param repositories submodules and the like, whose changes the patch does not show
   */
  public record Diff(
      Base base, String tree, Path top, List<String> files, Path patch, List<Path> repositories) {}

  /** Returns the base for a review of existing work: where {@code HEAD} branched from a ref. */
  public static Base since(String ref, Path project, Map<String, String> environment)
      throws IOException {
    Path scratch = Files.createTempDirectory("turnfmt");
    try {
      String commit =
          Git.at(project, environment, scratch, () -> false).ask("merge-base", "--", ref, "HEAD");
      return new Base(commit, "the work branched from " + ref);
    } catch (IOException e) {
      throw new BatonRefusal(
          "--since "
              + ref
              + " names no commit that shares a history with HEAD ("
              + e.getMessage()
              + "); give a branch, tag or commit, and in a shallow clone fetch more history");
    } finally {
      FileTree.delete(scratch);
    }
  }

  /** Returns the files as they were last seen, if they ever were. */
  public static Optional<List<String>> lastFiles(RunFolder folder) throws IOException {
    Path list = folder.changes().resolve(FILE_LIST);
    return Files.exists(list) ? Optional.of(files(list)) : Optional.empty();
  }

  public static Path patch(RunFolder folder) {
    return folder.changes().resolve("work.diff");
  }

  /** Takes the base of a run. One that another program began has only the commit of that time. */
  public Base begin(Run run) throws IOException {
    try {
      Git git = git();
      if (run.isUntouched()) {
        return new Base(Snapshot.first(git, folder.changes()).tree(), "this run began");
      }
      String earlier =
          git.ask("rev-list", "-1", "--first-parent", "--before=" + run.createdAt(), "HEAD", "--");
      return new Base(
          earlier.isEmpty() ? git.ask("rev-parse", "HEAD") : earlier,
          "the last commit before this run, so some may be older than the run");
    } finally {
      FileTree.delete(scratch());
    }
  }

  /** Compares the work tree with a base, and keeps the result in the run's folder. */
  public Diff look(Base base) throws IOException {
    try {
      Snapshot now = Snapshot.later(git(), folder.changes());
      Path patch = compare(base, now, "--patch", patch(folder));
      Path list = compare(base, now, "--name-status", folder.changes().resolve(FILE_LIST));
      return new Diff(
          base, now.tree(), now.git().directory(), files(list), patch, now.repositories());
    } finally {
      FileTree.delete(scratch());
    }
  }

  /** Unlike {@code git diff}, this command heeds no setting for colours, prefixes or diff tools. */
  private static Path compare(Base base, Snapshot now, String format, Path target)
      throws IOException {
    Path output =
        now.git().run(new byte[0], "diff-tree", "-r", "-M", format, base.id(), now.tree(), "--");
    return Files.move(output, target, ATOMIC_MOVE);
  }

  private static List<String> files(Path list) throws IOException {
    return new String(Files.readAllBytes(list), UTF_8).lines().map(Changes::inWords).toList();
  }

  private static String inWords(String line) {
    String names = line.substring(line.indexOf('\t') + 1).replace("\t", " → ");
    return switch (line.charAt(0)) {
      case 'A' -> "added: " + names;
      case 'D' -> "deleted: " + names;
      case 'R' -> "renamed: " + names;
      default -> "modified: " + names;
    };
  }

  private Git git() throws IOException {
    FileTree.delete(scratch()); // A kill leaves the copy of the index, and its lock.
    return Git.at(project, environment, scratch(), stop);
  }

  private Path scratch() {
    return folder.changes().resolve("scratch");
  }
}
