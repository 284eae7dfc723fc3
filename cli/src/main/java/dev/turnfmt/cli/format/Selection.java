package dev.turnfmt.cli.format;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.engine.setup.Project;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The files that the paths on a command line stand for. */
final class Selection {
  private final Invocation invocation;
  private final Set<Path> named = new LinkedHashSet<>();

  /** Refuses a path that does not exist, before anything is formatted. */
  Selection(Invocation invocation, List<Path> arguments) throws IOException {
    this.invocation = invocation;
    for (Path argument : arguments) {
      try {
        named.add(invocation.cwd().resolve(argument).toRealPath());
      } catch (NoSuchFileException e) {
        throw new Refusal(argument + ": no such file or directory");
      } catch (FileSystemException e) {
        throw new Refusal(ExitCode.describe(e));
      }
    }
  }

  /** Returns the named files and those in the named directories, else in the working directory. */
  List<Path> files() throws IOException {
    Set<Path> files = new LinkedHashSet<>();
    for (Path path : named.isEmpty() ? Set.of(invocation.cwd()) : named) {
      files.addAll(Files.isDirectory(path) ? project().filesUnder(path) : List.of(path));
    }
    return List.copyOf(files);
  }

  /** Returns the files that differ from {@code HEAD}, within the named paths if there are any. */
  List<Path> changedFiles() {
    try {
      return project().changedFiles().stream()
          .filter(file -> named.isEmpty() || named.stream().anyMatch(file::startsWith))
          .toList();
    } catch (IOException e) {
      throw new Refusal("--changed: " + ExitCode.describe(e));
    }
  }

  /** Says whether the person named this very file, given as in a report. */
  boolean names(String reportedPath) {
    return named.contains(invocation.cwd().resolve(reportedPath).normalize());
  }

  private Project project() throws IOException {
    return Project.at(invocation.cwd(), invocation.env());
  }
}
