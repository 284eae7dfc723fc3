package dev.turnfmt.commands;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The copy of a tool that serves a file.
 *
 * @param location what was found: a program, or a package's folder
 * @param directory where the tool works from
 * @param isLocal whether the project holds it, rather than the {@code PATH}
 * @param launch the words that start it
 */
public record Installation(Path location, Path directory, boolean isLocal, List<String> launch) {
  public Installation(Path location, Path directory, boolean isLocal) {
    this(location, directory, isLocal, List.of(location.toString()));
  }

  /**
   * Looks upward from the file, then where variables point, then on the {@code PATH}.
   *
   * @param places where a package keeps the tool, such as {@code .venv/bin/ruff}, of which the
   *     nearest wins and then the first; or where a variable does, as in {@code
   *     $VIRTUAL_ENV/bin/ruff}
   */
  public static Optional<Installation> find(
      String program, List<String> places, Path file, Context context) {
    Optional<Path> workTree = context.workTree(file);
    Path holder = null;
    Path location = null;
    for (String place : places) {
      Path found = place.startsWith("$") ? null : context.nearest(file, place).orElse(null);
      if (found != null && (holder == null || found.getNameCount() > holder.getNameCount())) {
        holder = found;
        location = found.resolve(place);
      }
    }
    if (holder != null && location != null) {
      Path directory =
          workTree.isPresent() && workTree.get().startsWith(holder) ? workTree.get() : holder;
      return Optional.of(new Installation(location, directory, true));
    }
    return byVariable(places, context)
        .or(() -> context.which(program))
        .map(path -> new Installation(path, workTree.orElse(context.projectRoot()), false));
  }

  private static Optional<Path> byVariable(List<String> places, Context context) {
    for (String place : places) {
      if (place.startsWith("$")) {
        int slash = place.indexOf('/');
        Optional<Path> found =
            context
                .environment(place.substring(1, slash))
                .filter(folder -> folder.startsWith("/"))
                .flatMap(folder -> context.which(folder + place.substring(slash)));
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Returns this copy as it works from where the user says, or else from the file's own package.
   *
   * @param markers files that make a folder such a package; the nearest in the work tree counts
   */
  public Installation workingFrom(List<String> markers, Path file, Context context) {
    return context
        .directory(file)
        .or(() -> packageOf(file, markers, context))
        .map(this::in)
        .orElse(this);
  }

  /** Returns the highest folder whose settings count for a file. */
  public static Path top(Path file, Context context) {
    return context.workTree(file).orElse(context.projectRoot());
  }

  /** Returns the nearest folder up to the {@link #top} that holds one of some files. */
  public static Optional<Path> packageOf(Path file, List<String> markers, Context context) {
    Path top = top(file, context);
    Path nearest = null;
    for (String marker : markers) {
      Path found = holderOf(marker, file, context).orElse(null);
      if (found != null && found.startsWith(nearest == null ? top : nearest)) {
        nearest = found;
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** A folder can have a manifest's name, as the route that serves {@code /package.json} does. */
  private static Optional<Path> holderOf(String marker, Path below, Context context) {
    return context
        .nearest(below, marker)
        .flatMap(
            found ->
                found.resolve(marker).toFile().isDirectory()
                    ? Optional.of(found)
                        .filter(it -> it.getParent() != null)
                        .flatMap(it -> holderOf(marker, it, context))
                    : Optional.of(found));
  }

  /** Returns this copy as it works from another directory. */
  public Installation in(Path otherDirectory) {
    return new Installation(location, otherDirectory, isLocal, launch);
  }

  /** Returns the user's {@code args} for a file, as they must be spelt in this directory. */
  public List<String> arguments(Path file, Context context) {
    Path base = context.directory(file).orElse(context.projectRoot());
    return Arguments.spelt(context.arguments(), base, directory);
  }

  /** Returns the answer for the engine. */
  public Availability availability() {
    return Availability.at(location, directory);
  }

  /** Returns a command that runs the program from its directory. */
  public Command command(String... arguments) {
    return Command.of(launch).withArguments(List.of(arguments)).withDirectory(directory);
  }
}
