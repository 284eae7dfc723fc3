package dev.turnfmt.cli.format;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.engine.setup.Project;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Misnamed;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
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
        Path path = invocation.cwd().resolve(argument);
        List<Path> exact = Misnamed.is(path) ? Misnamed.find(path) : List.of();
        for (Path meant : exact.isEmpty() ? List.of(path) : exact) {
          named.add(meant.toRealPath());
        }
      } catch (NoSuchFileException e) {
        throw new Refusal(Visible.line(argument.toString()) + ": no such file or directory");
      } catch (FileSystemException e) {
        throw new Refusal(ExitCode.describe(e));
      }
    }
  }

  /** Returns the named files and those in the named directories, else in the working directory. */
  List<Path> files() throws IOException {
    Set<Path> files = new LinkedHashSet<>();
    for (Path path : named.isEmpty() ? Set.of(invocation.cwd()) : named) {
      files.addAll(Files.isDirectory(path) ? filesUnder(path) : List.of(path));
    }
    return List.copyOf(files);
  }

  /** Git cannot be started in a folder whose name is not UTF-8. */
  private List<Path> filesUnder(Path folder) throws IOException {
    if (!Misnamed.is(folder)) {
      return project().filesUnder(folder);
    }
    List<Path> files = new ArrayList<>();
    FileTree.walk(folder, any -> true, (file, attributes) -> files.add(file));
    return files;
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
