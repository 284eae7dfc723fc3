package dev.turnfmt.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;

/**
 * What the engine does for a tool. It is valid only during the call that received it, and may be
 * used from several threads. Only the engine implements it.
 *
 * <p>Each command and worker request gets the user's deadline for the tool, and so does each
 * stretch of the tool's own work between them, or on one source of {@link #formatEach}.
 */
public interface Context {
  /** Returns the {@code options} that the user set for this tool. */
  Options options();

  /**
   * Returns the {@code args} that the user set for this tool, which has {@linkplain
   * Tool#argumentProblem accepted} them.
   */
  List<String> arguments();

  /**
   * Returns where the user wants the tool to run for a file, by {@code cwd} or {@code cwdMarker}.
   */
  Optional<Path> directory(Path file);

  /**
   * Returns the tool's own {@link Tool#version}, which the engine keeps for each installation. It
   * is not for use in {@link Tool#availability} or in that method.
   */
  Optional<String> version(Path file) throws ToolException;

  /** Says whether the formatter is treated as removing code, by its own word or the user's. */
  boolean removesCode();

  /** Returns the root of the session's project. */
  Path projectRoot();

  /** Returns the top of the git work tree that holds a file. */
  Optional<Path> workTree(Path file);

  /**
   * Returns a variable of the host's environment, with the user's {@code environment} laid over it.
   */
  Optional<String> environment(String name);

  /** Finds a program on the host's {@code PATH}. The answer is kept for one flush. */
  Optional<Path> which(String program);

  /**
   * Returns the nearest directory, from a file's own upward, in which a relative path such as
   * {@code node_modules/prettier} exists. The answer is kept for one flush.
   */
  Optional<Path> nearest(Path file, String relativePath);

  /**
   * Returns a private folder outside the project, in which the tool may keep a cache for its work
   * on another folder. It is deleted after a month without use.
   *
   * @throws ToolException if it cannot be made
   */
  Path cacheFolder(Path folder) throws ToolException;

  /**
   * Returns the version of a tool that a file's Maven or Gradle build takes. The build is read,
   * with its parents, properties and version catalog, and never run, so this suits {@link
   * Tool#availability}. The nearest build that uses any of the names counts, and in it the first
   * name.
   *
   * @param names each the {@code group:name} of a plugin or a dependency, the id of a Gradle
   *     plugin, which has a dot, or a step of Spotless, such as {@code scalafmt}. A step without a
   *     version has the default of the build's own Spotless.
   * @return nothing if no build uses any of them
   * @throws ToolException {@linkplain ToolException#missing missing} if a build uses one, but its
   *     version cannot be worked out
   */
  Optional<String> pinnedVersion(Path file, String... names) throws ToolException;

  /**
   * Returns some artifacts with all that they need at run time, from the user's local Maven
   * repository or Gradle's cache. Nothing is downloaded, and a cache inside the file's project does
   * not count. It loads no class, so it suits {@link Tool#availability}.
   *
   * @param artifacts at least one, each as {@code group:name:version}
   * @throws ToolException {@linkplain ToolException#missing missing} if a jar is in no cache; it
   *     says which, and how to fetch it
   */
  Library library(Path file, String... artifacts) throws ToolException;

  /**
   * Runs a command that changes no file of the user's. Any exit status, and a timeout, is a result.
   *
   * @throws ToolException if it cannot be started
   */
  CommandResult run(Command command) throws ToolException;

  /**
   * Runs a command that only reads the files whose paths are appended to it, for a tool that cannot
   * take content on its input. Where a source's content is not what its file holds, the command
   * gets a short-lived copy beside the file, and its output is made to name the original.
   *
   * @return one result for each run: copies, and long command lines, take runs of their own
   * @throws ToolException if the command cannot be started, or a copy cannot be made
   */
  List<CommandResult> runOnFiles(Command command, List<Source> sources) throws ToolException;

  /**
   * Runs a command that rewrites the files whose paths are appended to it. The engine puts each
   * source's content on disk (in a copy beside the file when the result is only looked at), keeps a
   * backup, splits long command lines, undoes a crash, and tries again without the files that made
   * the command give up.
   *
   * @param sources sources of the current call to {@link Formatter#format}
   * @return one rewrite for each source, in the same order
   * @throws ToolException if the command cannot be started, or the backup cannot be made
   */
  List<Rewrite> runInPlace(Command command, List<Source> sources) throws ToolException;

  /**
   * Sends a request to a long-lived process, which is started on first use and shared by equal
   * commands. A worker that dies is replaced and asked once more, so one that finds itself out of
   * date just exits.
   *
   * <p>A request on its stdin and a reply on its stdout have one form: a line that holds {@code
   * "\0turnfmt"} and then, for each field, a space and its length in bytes; after it the fields in
   * UTF-8, with nothing between them. Other output before a reply is passed over. A worker exits at
   * the end of its input.
   *
   * <p>A worker is starting until its first reply, or until it prints the line {@code "\0turnfmt
   * started"}; the line {@code "\0turnfmt starting"} begins another such time, for instance while
   * it loads a further config. A start may take two minutes. A flush that cannot wait so long goes
   * on without the worker, which is left to finish.
   *
   * <p>Sessions share a worker unless their environments differ in more than the variables that
   * name a terminal or a login. To be shared more widely, a worker prints {@code "\0turnfmt reads"}
   * before a reply, followed on that line by each variable that it has read since, after a space; a
   * name that ends in {@code *} is a prefix. From then on only those count, and a request whose
   * session differs in one of them is sent again to another worker.
   *
   * @return the fields of the reply
   * @throws ToolException if it cannot be started, dies twice or misses the deadline
   */
  List<String> ask(Command worker, List<String> request) throws ToolException;

  /**
   * Waits for a start in this JVM, such as the loading of a library on a thread of the tool's own,
   * as {@link #ask} waits for a worker's. The start is never cancelled.
   *
   * @throws ToolException what the start threw, or if the flush cannot wait for it
   */
  <T> T awaitStart(Future<T> start) throws ToolException;

  /**
   * Formats sources one by one, on several threads. An exception fails its own source alone.
   *
   * @return one outcome for each source, in the same order
   */
  List<Outcome> formatEach(List<Source> sources, SourceTask<Outcome> task);

  /**
   * Lints sources one by one, on several threads. An exception costs its own source alone, and
   * becomes a notice.
   *
   * @return the findings of all sources
   */
  List<Diagnostic> lintEach(List<Source> sources, SourceTask<List<Diagnostic>> task);

  /** Tells the person something, once per session. The model never sees it. */
  void notice(String text);

  /**
   * The work of {@link #formatEach} or {@link #lintEach} for one source.
   *
   * @param <T> its result
   */
  @FunctionalInterface
  interface SourceTask<T> {
    /** Does the work. */
    T run(Source source) throws ToolException;
  }

  /** Jars that run in this JVM, apart from all else in it. Only the engine implements it. */
  interface Library {
    /** Returns the jars, with that of the first artifact first. */
    List<Path> jars();

    /**
     * Returns their loader, which sees the JDK and neither turnfmt nor the plugin. The same jars
     * get the same loader in every call, so their classes stay warm. It is closed with the engine.
     */
    ClassLoader loader();

    /**
     * Does work with {@link #loader} as the thread's context class loader, in which libraries look
     * for their services. An unchecked exception of the work's own passes through, and the
     * library's null pointer or stack overflow counts as one.
     *
     * @throws ToolException the work's own; {@linkplain ToolException#failed(String) failed} with
     *     the message of what a reflective call threw, such as a syntax error; or {@linkplain
     *     ToolException#unavailable unavailable} for a linkage error and any other checked
     *     exception, as when this version lacks a method
     */
    <T> T call(Callable<T> work) throws ToolException;
  }

  /** What an in-place command did to one source. Only the engine implements it. */
  interface Rewrite {
    /** Returns the path that the command was given, which may be that of a copy. */
    Path path();

    /** Returns the result of the last run that included the source. */
    CommandResult result();

    /** Returns the engine's reading of it: formatted, unchanged or failed. */
    Outcome outcome();
  }
}
