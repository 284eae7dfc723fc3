package dev.turnfmt.api;

import java.nio.file.Path;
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

  /** Returns the text of a file of {@link #fileNames()}, unless it is unreadable or over 1 MiB. */
  Optional<String> read(String fileName);

  /** Returns a variable of the person's environment. */
  Optional<String> environment(String name);
}
