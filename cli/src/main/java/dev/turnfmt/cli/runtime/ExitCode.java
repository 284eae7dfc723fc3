package dev.turnfmt.cli.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.baton.definition.BatonRefusal;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.concurrent.CompletionException;

/** How a command ends. */
public final class ExitCode {
  public static final int OK = 0;

  /** The work was tried, and failed or found faults. */
  public static final int FAILED = 1;

  /** Wrong usage or config, or a refusal. */
  public static final int REFUSED = 2;

  private ExitCode() {}

  /** Tells the person what went wrong, without a stack trace, and returns the code for it. */
  public static int explain(Throwable problem, Invocation invocation) {
    invocation.err().println(invocation.errStyle().red("turnfmt: ") + describe(problem));
    return isRefusal(problem) ? REFUSED : FAILED;
  }

  private static boolean isRefusal(Throwable problem) {
    return problem instanceof Refusal || problem instanceof BatonRefusal;
  }

  /** Puts a problem into words for a person. */
  public static String describe(Throwable problem) {
    return Visible.entry(words(problem));
  }

  private static String words(Throwable problem) {
    if (problem instanceof UncheckedIOException || problem instanceof CompletionException) {
      return words(requireNonNull(problem.getCause()));
    } else if (problem instanceof FileSystemException aboutPaths) {
      return Visible.line(FileTree.describe(aboutPaths));
    } else if (problem instanceof IOException failure) {
      return FileTree.describe(failure);
    } else if (isRefusal(problem)) {
      return requireNonNullElse(problem.getMessage(), problem.toString());
    }
    return "internal error: " + problem;
  }
}
