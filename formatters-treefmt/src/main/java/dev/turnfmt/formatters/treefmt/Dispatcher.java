package dev.turnfmt.formatters.treefmt;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What both ways to start treefmt share: files are grouped by root, and each root runs once. */
abstract class Dispatcher implements Formatter {
  /** Returns the command that starts treefmt for a root; treefmt's flags are appended to it. */
  abstract Command launcher(Path program, Path root) throws ToolException;

  /** Returns the outcome for every file if a failed run shows that treefmt never got to work. */
  Optional<Outcome> failureToStart(TreefmtLog log) {
    return log.setUpError().map(Outcome::unavailable);
  }

  @Override
  public Optional<Set<String>> optionNames() {
    return Optional.of(Set.of());
  }

  @Override
  public boolean claimsFiles() {
    return true;
  }

  @Override
  public boolean acceptsAnyEncoding() {
    return true;
  }

  @Override
  public List<Outcome> format(List<Source> sources, Context context) {
    Map<Path, List<Source>> byRoot = new LinkedHashMap<>();
    Map<Path, Outcome> outcomes = new HashMap<>();
    for (Source source : sources) {
      availability(source.path(), context)
          .root()
          .ifPresent(root -> byRoot.computeIfAbsent(root, unused -> new ArrayList<>()).add(source));
    }
    byRoot.forEach(
        (root, files) -> {
          try {
            Command launcher = launcherFor(files.get(0).path(), context);
            outcomes.putAll(new TreeRun(this, launcher, root, context).format(files));
          } catch (ToolException e) {
            files.forEach(file -> outcomes.put(file.path(), e.outcome()));
          }
        });
    return sources.stream()
        .map(source -> outcomes.getOrDefault(source.path(), Outcome.notMatched()))
        .toList();
  }

  @Override
  public Optional<String> version(Path file, Context context) throws ToolException {
    // Only the program is asked: to ask a flake's treefmt, nix would have to build it.
    Availability found = availability(file, context);
    Command command = Command.of(found.detail(), "--version");
    CommandResult result = context.run(found.root().map(command::withDirectory).orElse(command));
    if (result.ending() == CommandResult.Ending.EXIT && !result.succeeded()) {
      throw ToolException.missing(cannotStart(found.detail(), result));
    }
    return Optional.of(result.stdout().strip().replaceFirst("^treefmt v?", ""))
        .filter(version -> !version.isEmpty());
  }

  @Override
  public Optional<String> argumentProblem(List<String> arguments) {
    return arguments.stream()
        .filter(word -> !word.matches("(?s)--(formatters|excludes)=.+"))
        .findFirst()
        .map(word -> "\"" + word + "\" is not --formatters=NAMES or --excludes=GLOBS; remove it");
  }

  static String cannotStart(String program, CommandResult result) {
    return program
        + " cannot start the tool; install it for this project:\n"
        + result.stderr().strip();
  }

  private Command launcherFor(Path file, Context context) throws ToolException {
    Availability found = availability(file, context);
    Path root = found.root().orElseThrow(() -> ToolException.unavailable(found.detail()));
    return launcher(Path.of(found.detail()), root)
        .withArguments(context.arguments())
        .withDirectory(root);
  }

  /** Returns the nearest root that holds a file, looking from where the user wants it run. */
  static Optional<Path> nearest(Path file, Context context, Predicate<Path> isRoot) {
    Path start = context.directory(file).orElseGet(file::getParent);
    return Stream.iterate(start, Objects::nonNull, Path::getParent)
        .filter(file::startsWith)
        .filter(isRoot)
        .findFirst();
  }

  /** Returns the first of some relative paths that is a file in a directory. */
  static Optional<String> firstFile(Path directory, List<String> names) {
    return names.stream().filter(name -> Files.isRegularFile(directory.resolve(name))).findFirst();
  }

  /** Returns the availability of a program for a root that has a config. */
  static Availability installed(String program, Path root, Context context) {
    return context
        .which(program)
        .map(path -> Availability.at(path, root))
        .orElseGet(
            () ->
                Availability.missing(program + " is not on the PATH; install it or add it there"));
  }
}
