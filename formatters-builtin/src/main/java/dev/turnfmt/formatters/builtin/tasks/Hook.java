package dev.turnfmt.formatters.builtin.tasks;

import dev.turnfmt.formatters.builtin.scope.FileSet;
import java.util.List;
import java.util.Optional;

/**
 * What a hook manager hands to a command.
 *
 * @param files the files that it appends to the command line, if it appends any
 * @param keys the types that they are narrowed to; none for any
 * @param version the tool's pinned version
 * @param unread a setting that narrows the files in a way that could not be worked out
 * @param isLocal whether it runs only on contributors' machines
 */
public record Hook(
    Optional<FileSet> files,
    FileSet exclude,
    List<String> keys,
    Optional<String> version,
    Optional<String> unread,
    boolean isLocal) {

  static Hook enforced(FileSet files, FileSet exclude) {
    return of(files, exclude, false);
  }

  static Hook local(FileSet files, FileSet exclude) {
    return of(files, exclude, true);
  }

  private static Hook of(FileSet files, FileSet exclude, boolean isLocal) {
    return new Hook(
        Optional.of(files), exclude, List.of(), Optional.empty(), Optional.empty(), isLocal);
  }
}
