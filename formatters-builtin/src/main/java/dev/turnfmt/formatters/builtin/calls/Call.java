package dev.turnfmt.formatters.builtin.calls;

import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.scope.FileSet;
import java.util.List;
import java.util.Optional;

/**
 * One use of a built-in by the project.
 *
 * @param source the file in which it is written
 * @param files what it is given, unless that cannot be known
 * @param keys the types that it is narrowed to; none for any
 * @param arguments those that shape the result, with paths from the project root, or for a
 *     whole-project check from its folder
 * @param unread settings that could not be carried over
 */
record Call(
    KnownTool tool,
    String source,
    Purpose purpose,
    String folder,
    Optional<FileSet> files,
    FileSet exclude,
    List<String> keys,
    List<String> arguments,
    Optional<String> version,
    List<String> unread) {

  enum Purpose {
    /** It is a hook that CI can run on all files. */
    HOOK,
    /** It fails for a file that is not tidy. */
    CHECK,
    /** It runs on what is committed, where someone has installed the hook. */
    STAGED,
    /** It tidies files when someone asks. */
    WRITE;

    boolean isEnforced() {
      return this == HOOK || this == CHECK;
    }
  }

  Call withArguments(List<String> others) {
    return new Call(tool, source, purpose, folder, files, exclude, keys, others, version, unread);
  }

  /** Returns what this call of ESLint asks of prettier, where that is one of its rules. */
  Call ofPrettierPlugin() {
    List<String> scripts = List.of((KnownTool.Keys.SCRIPTS + " .vue").split(" "));
    return new Call(
        KnownTool.PRETTIER,
        source,
        purpose,
        folder,
        files,
        exclude,
        keys.isEmpty() ? scripts : keys,
        List.of(),
        Optional.empty(),
        List.of());
  }

  /** Returns what a tool's config alone stands for. */
  static Call implied(KnownTool tool, String folder) {
    return new Call(
        tool,
        "",
        Purpose.WRITE,
        folder,
        Optional.empty(),
        FileSet.NONE,
        List.of(),
        List.of(),
        Optional.empty(),
        List.of());
  }
}
