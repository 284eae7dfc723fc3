package dev.turnfmt.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A kind of chain entry. Users write it as {@code {"ID": ["tool", ...], "options": {...}}}, and the
 * step decides which of those tools run on which files, in what order and how often.
 */
public interface ChainStep {
  /** Returns the JSON key that selects this kind, such as {@code fallback}. */
  String id();

  /**
   * Returns the names of the {@code options} that it takes, as {@link Tool#optionNames} does. Its
   * name differs so that one class can be both.
   */
  default Optional<Set<String>> stepOptionNames() {
    return Optional.empty();
  }

  /**
   * Runs the step on one batch, and uses the batch only on the calling thread until it returns. The
   * engine also calls it just to learn its choices; members then run nothing and change no file.
   *
   * @throws ToolException if the step cannot run, for example because of its options
   */
  void run(Batch batch) throws ToolException;

  /**
   * The files that share a chain, and the tools that one entry of it names. Only the engine
   * implements it.
   */
  interface Batch {
    /** Returns the files, as absolute paths. */
    List<Path> files();

    /** Returns the tools that the entry names, in order, less those that are disabled. */
    List<Member> members();

    /** Returns the entry's {@code options}. */
    Options options();
  }

  /** One tool of a chain entry. Only the engine implements it. */
  interface Member {
    /** Returns the name in the config. */
    String name();

    /**
     * Says whether the tool can run for a file of the batch. The answer turns to missing once a run
     * has shown that.
     */
    Availability availability(Path file);

    /** Says whether this tool {@linkplain Tool#outranks() outranks} another. */
    boolean outranks(Member other);

    /**
     * Runs a formatter on files of the batch; the engine records failures and missing tools. A
     * formatter that removes code is held back until a settle, and a linter is booked to run after
     * the last write.
     *
     * @return the files whose content this run changed
     */
    List<Path> run(List<Path> files);

    /**
     * Runs as {@link #run(List)} does, with a remark that reports show in brackets after the name.
     */
    List<Path> run(List<Path> files, String remark);
  }
}
