package dev.turnfmt.api;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Builds a formatter or a linter from a description of a program, for a {@link Catalogue}. It needs
 * one of {@link #stdin}, {@link #check} and {@link #batch}. The tool honours the user's {@code
 * args} and {@code cwd}, and takes a launcher that cannot start it for a missing program. Only the
 * engine implements it.
 */
public interface CommandTool {
  /** Keeps it to files with these suffixes, such as {@code .sql}, or whole names. */
  CommandTool files(String... endings);

  /**
   * Runs it for each file with the content on stdin, which is the safest way. In an argument,
   * {@code {path}} stands for the file.
   */
  CommandTool stdin(String... arguments);

  /** Runs it for each file with the path appended. It must only print, and write nothing. */
  CommandTool check(String... arguments);

  /**
   * Runs it once with all paths appended. A formatter rewrites them in place. It cannot have {@link
   * #variable}, {@link #ignoredIf} or {@link #unavailableIf}.
   */
  CommandTool batch(String... arguments);

  /** Names the oldest version that is supported. */
  CommandTool since(String version);

  /**
   * Names the argument for which it prints its version, if that is not {@code --version}. A program
   * that fails on it counts as not installed.
   */
  CommandTool versionArgument(String argument);

  /** Says that it has no way to print its version, so that it is never asked. */
  CommandTool withoutVersion();

  /** Says how it differs before a version. Changes add up, so name the later version first. */
  CommandTool before(String version, UnaryOperator<CommandTool> change);

  /** Makes it work from the nearest folder that holds one of these files, such as its config. */
  CommandTool workingFrom(String... markers);

  /** Sets a variable for each run for one file. */
  CommandTool variable(String name, String value);

  /** Gives it a {@linkplain Tool#deadline() deadline of its own}. */
  CommandTool deadline(Duration deadline);

  /** Names flags that the user's {@code args} must not hold, beside those like {@code --write}. */
  CommandTool refusing(String... flags);

  /** Takes a successful run that says this on stderr to mean that its settings skip the file. */
  CommandTool ignoredIf(String remark);

  /** Takes a run that says this on stderr to mean that the person must mend the set-up. */
  CommandTool unavailableIf(String remark, String causeAndFix);

  /** Makes a formatter {@linkplain Formatter#removesCode() wait for a settle}. */
  CommandTool removesCode();

  /** Gives a linter's exit code for findings, if it is not 1. */
  CommandTool findingsExit(int exitCode);

  /** Gives its {@linkplain Tool#evidence evidence}, by which {@code init} chooses it. */
  CommandTool signs(Function<Folder, List<Evidence>> evidence);

  /** Ends a formatter. */
  Formatter formatter();

  /** Ends a linter that prints {@code path:line[:column]: text}. */
  Linter linter();

  /** Ends a linter that prints SARIF. */
  Linter sarifLinter();

  /** Ends a linter that prints something else. */
  Linter linter(Parser parser);

  /** Begins descriptions. Only the engine implements it. */
  interface Factory {
    /**
     * Begins that of a program which is looked for in folders at or above each file, and then on
     * the {@code PATH}.
     *
     * @param id the name in a chain
     * @param installHint how to get it, as the end of a sentence
     * @param folders such as {@code node_modules/.bin}, or {@code $VIRTUAL_ENV/bin}
     */
    CommandTool of(String id, String program, String installHint, String... folders);
  }

  /** Reads what a linter printed. */
  @FunctionalInterface
  interface Parser {
    /**
     * Returns the findings of one run.
     *
     * @param files those that it was given
     * @param directory where it ran
     */
    List<Diagnostic> findings(CommandResult result, Set<Path> files, Path directory)
        throws ToolException;
  }
}
