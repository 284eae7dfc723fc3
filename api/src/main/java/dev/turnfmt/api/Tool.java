package dev.turnfmt.api;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What formatters and linters share: a name that can stand in a chain, and a way to be found. */
public interface Tool {
  /** Returns the name that users write in a chain, such as {@code prettier}. */
  String id();

  /**
   * Says whether the tool can run for a file. It is asked on every flush, so it looks at the file
   * system at most, and starts no process. By default the tool is always available.
   *
   * @param file an absolute path, which need not exist
   */
  default Availability availability(Path file, Context context) {
    return Availability.available();
  }

  /**
   * Returns the ids of the tools that this one replaces in a {@code fallback} group, whatever their
   * order, for files where both have the same {@linkplain Availability#root() root}.
   */
  default Set<String> outranks() {
    return Set.of();
  }

  /**
   * Prepares for the first flush, in the background, when a trusted session opens. Failures are
   * dropped: the flush will meet them again and report them.
   *
   * @param samples made-up paths of the kinds that the config sends to this tool
   */
  default void warmUp(List<Path> samples, Context context) throws ToolException {}

  /** Returns the signs, in one folder of a project, that the project chose this tool. */
  default List<Evidence> evidence(Folder folder) {
    return List.of();
  }

  /**
   * Returns the oldest version that is supported, such as {@code 3.6}. If there is one, the engine
   * asks for the {@link #version} before it uses an installation, and takes an older one as
   * missing.
   */
  default Optional<String> oldestVersion() {
    return Optional.empty();
  }

  /**
   * Returns the names of the {@code options} that it takes, so that any other is a config issue. By
   * default it does not say, and a misspelt option goes unnoticed. It is called once.
   */
  default Optional<Set<String>> optionNames() {
    return Optional.empty();
  }

  /**
   * Returns the deadline that it has in place of {@code commandTimeoutMs}, from a millisecond to a
   * day. The {@code timeoutMs} of its entry still wins. It is called once.
   */
  default Optional<Duration> deadline() {
    return Optional.empty();
  }

  /**
   * Says what is wrong with the {@code args} that the user set, with the fix. They are then a
   * config issue, and the tool does not run. By default a tool takes none.
   *
   * @param arguments never empty
   */
  default Optional<String> argumentProblem(List<String> arguments) {
    return Optional.of(id() + " takes no arguments; remove them");
  }

  /**
   * Returns the version that would run for a file for which the tool is available.
   *
   * @throws ToolException {@linkplain ToolException#missing missing} if what was found is a
   *     launcher that cannot start the tool
   */
  default Optional<String> version(Path file, Context context) throws ToolException {
    return Optional.empty();
  }

  /**
   * Returns what {@code turnfmt doctor} should say of the tool's set-up in one folder, each with
   * its fix.
   */
  default List<String> advice(Folder folder, Context context) {
    return List.of();
  }
}
