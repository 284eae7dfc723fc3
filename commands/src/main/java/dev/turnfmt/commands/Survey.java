package dev.turnfmt.commands;

import static dev.turnfmt.commands.Output.matching;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.CommandResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A run that only reads many files, and so spares most of them a process of their own. A linter's
 * gives their findings. A formatter's names the files that need a closer look, and only those are
 * then formatted, from their content as ever.
 *
 * @param arguments those before the paths
 * @param exitCodes those besides 0 with which a formatter has surely looked at every file, and
 *     named each untidy one; after any other, the files that it did not name are surveyed again
 * @param noise what the lines look like that name a file and mean nothing
 * @param pathPrefix what stands before each path, in the same argument
 * @param maxBytes how much content one run gets
 * @param exactDiffs whether its output is the change to each file, as a unified diff
 */
public record Survey(
    List<String> arguments,
    List<Integer> exitCodes,
    Optional<String> noise,
    String pathPrefix,
    int maxBytes,
    boolean exactDiffs) {
  /** Other names are quoted or escaped in some output, or taken as globs, so they run alone. */
  static final Pattern PLAIN_PATH = Pattern.compile("[\\w./@+~-]+");

  /** The environment can force colour on a tool. */
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*m");

  /** Of a longer one, the start may be lost. */
  private static final int MAX_STDERR = 1 << 19;

  /** Takes the arguments with spaces between them. */
  public static Survey of(String arguments, int... exitCodes) {
    return new Survey(
        List.of(arguments.split(" ")),
        IntStream.of(exitCodes).boxed().toList(),
        Optional.empty(),
        "",
        4 << 20,
        false);
  }

  public Survey noise(String linePattern) {
    return new Survey(
        arguments, exitCodes, Optional.of(linePattern), pathPrefix, maxBytes, exactDiffs);
  }

  /** Passes each path as the value of a flag, such as {@code --path=}. */
  public Survey pathsAs(String flag) {
    return new Survey(arguments, exitCodes, noise, flag, maxBytes, exactDiffs);
  }

  /** Says that it prints each file's whole change, so that few files need a run of their own. */
  public Survey withExactDiffs() {
    return new Survey(arguments, exitCodes, noise, pathPrefix, maxBytes, true);
  }

  /** Gives a slow tool so little at a time that it keeps its deadline. */
  public Survey maxKilobytes(int kilobytes) {
    return new Survey(arguments, exitCodes, noise, pathPrefix, kilobytes << 10, exactDiffs);
  }

  /** Returns the files that a formatter's run has shown to be tidy; in doubt, none. */
  Set<Path> tidy(CommandResult result, Set<Path> files, Path directory) {
    if (!isComplete(result)) {
      return Set.of();
    }
    Set<Path> suspects = suspects(result, files, directory);
    if (suspects.isEmpty() && !result.succeeded()) {
      return Set.of();
    }
    return files.stream().filter(file -> !suspects.contains(file)).collect(toSet());
  }

  /** Says whether a run got to its end, and all that it printed is here. */
  boolean isComplete(CommandResult result) {
    return (result.succeeded() || exitCodes.stream().anyMatch(result::exitedWith))
        && result.stderr().length() <= MAX_STDERR;
  }

  /** Returns the files that a run has remarked on. */
  Set<Path> suspects(CommandResult result, Set<Path> files, Path directory) {
    return named(lines(result).filter(matching(noise).negate()), files, directory);
  }

  private static Stream<String> lines(CommandResult result) {
    return Stream.concat(result.stdout().lines(), result.stderr().lines())
        .map(line -> COLOUR.matcher(line).replaceAll(""));
  }

  /** Tools print paths from various starts, so any ending of one counts. */
  private static Set<Path> named(Stream<String> lines, Set<Path> files, Path directory) {
    Map<String, List<Path>> byName =
        files.stream().collect(groupingBy(file -> lastName(file.toString())));
    return words(lines)
        .distinct()
        .flatMap(
            word -> {
              Path exact = directory.resolve(word).normalize();
              return files.contains(exact) && word.contains("/")
                  ? Stream.of(exact)
                  : byName.getOrDefault(lastName(word), List.of()).stream();
            })
        .collect(toSet());
  }

  private static Stream<String> words(Stream<String> lines) {
    return lines
        .flatMap(line -> PLAIN_PATH.matcher(line).results())
        .map(MatchResult::group)
        .map(word -> word.endsWith(".") ? word.substring(0, word.length() - 1) : word);
  }

  private static String lastName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
