package dev.turnfmt.cli.format;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.engine.FormatRequest;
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
import java.util.function.UnaryOperator;

/** The files that the paths on a command line stand for. Paths narrow what git chooses. */
final class Selection {
  /** Files, and what a request for them must say of their content. */
  record Chosen(List<Path> files, UnaryOperator<FormatRequest> basis) {}

  private interface Question {
    Chosen ask(Project project) throws IOException;
  }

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
  Chosen all() throws IOException {
    Set<Path> files = new LinkedHashSet<>();
    for (Path path : named.isEmpty() ? Set.of(invocation.cwd()) : named) {
      files.addAll(Files.isDirectory(path) ? filesUnder(path) : List.of(path));
    }
    return new Chosen(List.copyOf(files), it -> it);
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

  /** Asks for the files that differ from {@code HEAD}. */
  Chosen changed() {
    return fromGit("--changed", project -> new Chosen(within(project.changedFiles()), it -> it));
  }

  Chosen staged() {
    return fromGit(
        "--staged",
        project -> new Chosen(inProject(project, project.stagedFiles()), FormatRequest::staged));
  }

  Chosen since(String ref) {
    return fromGit(
        "--since",
        project -> {
          String base = project.mergeBase(ref);
          return new Chosen(
              inProject(project, project.filesChangedSince(base)), it -> it.since(base));
        });
  }

  private Chosen fromGit(String flag, Question question) {
    try {
      return question.ask(project());
    } catch (IOException e) {
      throw new Refusal(flag + ": " + ExitCode.describe(e));
    }
  }

  /** A nested project's config has no say in the rest of the repository. */
  private List<Path> inProject(Project project, List<Path> files) {
    Path root = project.root();
    return within(files).stream()
        .filter(file -> !named.isEmpty() || file.startsWith(root))
        .toList();
  }

  private List<Path> within(List<Path> files) {
    return files.stream()
        .filter(file -> named.isEmpty() || named.stream().anyMatch(file::startsWith))
        .toList();
  }

  /** Says whether the person named this very file, given as in a report. */
  boolean names(String reportedPath) {
    return named.contains(invocation.cwd().resolve(reportedPath).normalize());
  }

  private Project project() throws IOException {
    return Project.at(invocation.cwd(), invocation.env());
  }
}
