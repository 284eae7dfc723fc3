package dev.turnfmt.engine.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.unmodifiableList;
import static java.util.Collections.unmodifiableSet;

import dev.turnfmt.api.Folder;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** One folder of a project, with the files in it that git does not ignore. */
final class ProjectFolder implements Folder {
  private static final int MAX_BYTES = 1 << 20;

  /** What lies in these shows the choices of other projects, or of ones yet to be made. */
  private static final Pattern FOREIGN =
      Pattern.compile(
          "node_modules|\\.venv|_?vendor(ed)?|third[-_]?party|3rdparty|test[-_]?data|_*fixtures?_*"
              + "|_*testfixtures_*|examples?|_?templates?(-.*)?|archetype-resources|.*\\{\\{.*");

  /** The folders in these are tests' input. */
  private static final Pattern TESTS = Pattern.compile("tests?|__tests__|testing|spec");

  private final Path path;
  private final boolean isForeign;
  private final Map<String, String> variables;
  private final Set<String> fileNames = new TreeSet<>();
  private final List<Folder> children = new ArrayList<>();

  private ProjectFolder(Path path, boolean isForeign, Map<String, String> variables) {
    this.path = path;
    this.isForeign = isForeign;
    this.variables = variables;
  }

  /** Groups files into folders, and returns the project's own, each before those below it. */
  static List<ProjectFolder> of(Path root, List<Path> files, Map<String, String> environment) {
    ProjectFolder top = new ProjectFolder(root, false, environment);
    Map<Path, ProjectFolder> folders = new TreeMap<>(Map.of(root, top));
    for (Path file : files) {
      top.below(FileTree.parent(file), folders).fileNames.add(FileTree.name(file));
    }
    return folders.values().stream().filter(folder -> !folder.isForeign).toList();
  }

  private ProjectFolder below(Path target, Map<Path, ProjectFolder> folders) {
    ProjectFolder folder = folders.get(target);
    if (folder == null) {
      ProjectFolder parent = below(FileTree.parent(target), folders);
      boolean foreign =
          parent.isForeign
              || FOREIGN.matcher(FileTree.name(target)).matches()
              || (!parent.path.equals(path) && TESTS.matcher(FileTree.name(parent.path)).matches());
      folder = new ProjectFolder(target, foreign, variables);
      parent.children.add(folder);
      folders.put(target, folder);
    }
    return folder;
  }

  @Override
  public Path path() {
    return path;
  }

  @Override
  public Set<String> fileNames() {
    return unmodifiableSet(fileNames);
  }

  @Override
  public List<Folder> children() {
    return unmodifiableList(children);
  }

  @Override
  public Optional<String> read(String fileName) {
    try {
      return isForeign || !fileNames.contains(fileName)
          ? Optional.empty()
          : FileTree.read(path.resolve(fileName), MAX_BYTES)
              .filter(content -> content.length <= MAX_BYTES)
              .map(content -> new String(content, UTF_8).replaceFirst("^\uFEFF", ""));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  @Override
  public Optional<String> environment(String name) {
    return Optional.ofNullable(variables.get(name));
  }
}
