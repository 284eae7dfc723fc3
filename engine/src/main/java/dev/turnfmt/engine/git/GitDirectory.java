package dev.turnfmt.engine.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Follows the files with which git ties a work tree to its repository, without running git. */
public final class GitDirectory {
  private static final int MAX_BYTES = 1 << 20;
  private static final Pattern SUBMODULE_PATH = Pattern.compile("(?i)path\\s*=\\s*\"?(.*?)/?\"?");

  private GitDirectory() {}

  /** Returns a work tree's own git directory. */
  public static Path of(Path top) {
    return pointer(top.resolve(".git"), "gitdir:").orElse(top.resolve(".git"));
  }

  /**
   * Returns the git directory that linked work trees share. The repository must point back at the
   * work tree, or a download could borrow trust with a forged {@code .git} file.
   */
  public static Path shared(Path top) {
    Path marker = top.resolve(".git");
    Path own = of(top);
    boolean linked = pointer(own.resolve("gitdir"), "").equals(Optional.of(marker));
    boolean submodule = pointer(own.resolve("config"), "worktree =").equals(Optional.of(top));
    return pointer(own.resolve("commondir"), "")
        .filter(common -> linked && FileTree.parent(own).equals(common.resolve("worktrees")))
        .orElse(submodule ? own : marker);
  }

  /** Returns the git directory that holds a work tree's {@code info} folder. */
  static Path common(Path top) {
    Path own = of(top);
    return pointer(own.resolve("commondir"), "").orElse(own);
  }

  /**
   * Says whether a work tree is a submodule of the one around it, rather than a linked work tree or
   * a clone of its own.
   */
  public static boolean isSubmodule(Path top, Path outer) {
    return of(top).startsWith(of(outer).resolve("modules"))
        || lines(outer.resolve(".gitmodules"))
            .map(SUBMODULE_PATH::matcher)
            .filter(Matcher::matches)
            .anyMatch(entry -> entry.group(1).equals(FileTree.relative(outer, top)));
  }

  private static Stream<String> lines(Path file) {
    try {
      return FileTree.read(file, MAX_BYTES).stream()
          .flatMap(content -> new String(content, UTF_8).lines())
          .map(String::strip);
    } catch (IOException e) {
      return Stream.empty();
    }
  }

  /** Reads the path that follows a label on a line of one of git's files. */
  private static Optional<Path> pointer(Path file, String label) {
    try {
      return lines(file)
          .filter(line -> line.startsWith(label))
          .findFirst()
          .map(line -> FileTree.real(file.resolveSibling(line.substring(label.length()).strip())));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
