package dev.turnfmt.commands;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * How a built-in checks a whole project.
 *
 * @param lack what a file that belongs to no project lacks
 */
public record ProjectCheck(Home home, String lack, Work work) {
  /** Finds the folder to check for a file, unless the user names one. It starts no process. */
  public interface Home {
    Optional<Path> of(Path file, Context context);
  }

  /** Runs the tool and reads its findings. */
  public interface Work {
    List<Diagnostic> findings(Checking run) throws ToolException;
  }

  Optional<Path> folder(Path file, Context context) {
    return context.directory(file).or(() -> home.of(file, context));
  }

  /** Looks for the program from the folder, so that all files there share one copy. */
  Program working(Program program) {
    return program.withFinder(
        (file, context) ->
            folder(file, context)
                .flatMap(
                    folder ->
                        program
                            .finder()
                            .find(folder.resolve(String.valueOf(file.getFileName())), context)
                            .map(found -> found.in(folder))));
  }
}
