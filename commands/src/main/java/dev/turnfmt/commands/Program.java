package dev.turnfmt.commands;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How to find a program and learn its version, whatever it is then used for.
 *
 * @param absence the cause and the fix, for when it is not found
 * @param oldest the oldest version that is supported
 * @param markers the files that make a folder the one to work from
 * @param followsFile whether its own command finds those from each file, wherever it is run
 */
public record Program(
    Finder finder,
    String absence,
    Version version,
    Optional<String> oldest,
    List<String> markers,
    boolean followsFile) {
  /** Finds the copy that serves a file, and starts no process. */
  public interface Finder {
    Optional<Installation> find(Path file, Context context);
  }

  /** Changes the copy that was found for a file. */
  public interface Adjustment {
    Installation apply(Installation found, Path file, Context context);
  }

  /** Returns the command that prints a copy's version, if there is one. */
  public interface Version {
    Optional<Command> command(Installation program, Context context);
  }

  public static Program of(Finder finder, String absence) {
    return new Program(finder, absence, printedBy("--version"), Optional.empty(), List.of(), false);
  }

  /**
   * Describes a program that a package may hold, and that is otherwise on the {@code PATH}.
   *
   * @param names what it is called, the preferred name first
   * @param installHint how to get it, as the end of a sentence
   * @param folders where to {@linkplain Installation#find look first}, also with spaces between
   *     them
   */
  public static Program of(List<String> names, String installHint, String... folders) {
    String[] each =
        Stream.of(folders).flatMap(some -> Stream.of(some.split(" "))).toArray(String[]::new);
    String places = each.length == 0 ? "" : "in " + String.join(", ", each) + " or ";
    return of(
        (file, context) -> search(names, each, file, context),
        String.join(" or ", names) + " was not found " + places + "on the PATH; " + installHint);
  }

  public static Program of(String name, String installHint, String... folders) {
    return of(List.of(name), installHint, folders);
  }

  /** Returns this program as one that prints its version for another argument. */
  public Program withVersion(String argument) {
    return withVersion(printedBy(argument));
  }

  public Program withVersion(Version version) {
    return new Program(finder, absence, version, oldest, markers, followsFile);
  }

  public Program withFinder(Finder finder) {
    return new Program(finder, absence, version, oldest, markers, followsFile);
  }

  public Program adjusted(Adjustment adjustment) {
    return withFinder(
        (file, context) ->
            finder.find(file, context).map(found -> adjustment.apply(found, file, context)));
  }

  /** Names the oldest version that is supported. */
  public Program since(String oldestVersion) {
    return new Program(finder, absence, version, Optional.of(oldestVersion), markers, followsFile);
  }

  /**
   * Makes it work from the nearest folder that holds one of these files. For a program that reads
   * its config from the working directory alone, they must not include a package's manifest.
   */
  public Program workingFrom(String... markers) {
    return new Program(finder, absence, version, oldest, List.of(markers), false);
  }

  /**
   * Describes a program that looks for these configs from a file, but from its working directory if
   * it gets content. A user's {@code cwd} then counts only where it leads to the same config.
   */
  public Program findingConfigIn(String... configs) {
    return new Program(finder, absence, version, oldest, List.of(configs), true);
  }

  Optional<Installation> find(Path file, Context context) {
    return finder.find(file, context).map(found -> inPlaceFor(found, file, context));
  }

  private Installation inPlaceFor(Installation found, Path file, Context context) {
    Optional<Path> own = Installation.packageOf(file, markers, context);
    return context
        .directory(file)
        .filter(
            cwd ->
                !followsFile
                    || own.isEmpty()
                    || (cwd.startsWith(own.get()) && file.startsWith(cwd)))
        .or(() -> own)
        .map(found::in)
        .orElse(found);
  }

  Installation installation(Path file, Context context) throws ToolException {
    return find(file, context).orElseThrow(() -> ToolException.missing(absence));
  }

  private static Version printedBy(String argument) {
    return (program, context) -> Optional.of(program.command(argument));
  }

  private static Optional<Installation> search(
      List<String> names, String[] folders, Path file, Context context) {
    for (String name : names) {
      List<String> places = Stream.of(folders).map(folder -> folder + "/" + name).toList();
      Optional<Installation> found = Installation.find(name, places, file, context);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }
}
