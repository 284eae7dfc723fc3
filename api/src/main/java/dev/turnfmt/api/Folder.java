package dev.turnfmt.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One folder of a project, as {@code init} and {@code doctor} see it. Only the engine implements
 * it.
 */
public interface Folder {
  /** Returns the folder's absolute path. */
  Path path();

  /** Returns the names of the files directly in it, less those that git ignores. */
  Set<String> fileNames();

  /** Returns the folders directly in it that hold such files, at any depth. */
  default List<Folder> children() {
    return List.of();
  }

  /**
   * Returns the text of a file of {@link #fileNames()}, unless it is unreadable, over 1 MiB, or in
   * a folder that shows no choice of the project's, such as a template or a fixture.
   */
  Optional<String> read(String fileName);

  /** Returns a variable of the person's environment. */
  Optional<String> environment(String name);
}
