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
 */
public record Installation(Path location, Path directory, boolean isLocal) {
  /**
   * Looks upward from the file, then on the {@code PATH}.
   *
   * @param localPaths where a package keeps the tool, such as {@code .venv/bin/ruff}; the nearest
   *     wins, then the first
   */
  public static Optional<Installation> find(
      String program, List<String> localPaths, Path file, Context context) {
    Optional<Path> workTree = context.workTree(file);
    Path holder = null;
    Path location = null;
    for (String localPath : localPaths) {
      Path found = context.nearest(file, localPath).orElse(null);
      if (found != null && (holder == null || found.getNameCount() > holder.getNameCount())) {
        holder = found;
        location = found.resolve(localPath);
      }
    }
    if (holder != null && location != null) {
      Path directory =
          workTree.isPresent() && workTree.get().startsWith(holder) ? workTree.get() : holder;
      return Optional.of(new Installation(location, directory, true));
    }
    return context
        .which(program)
        .map(path -> new Installation(path, workTree.orElse(context.projectRoot()), false));
  }

  /** Returns the answer for the engine. */
  public Availability availability() {
    return Availability.at(location, directory);
  }

  /** Returns a command that runs the program from its directory. */
  public Command command(String... arguments) {
    return Command.of(location.toString())
        .withArguments(List.of(arguments))
        .withDirectory(directory);
  }
}
