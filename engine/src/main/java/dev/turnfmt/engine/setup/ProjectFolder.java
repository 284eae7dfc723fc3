package dev.turnfmt.engine.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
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
import java.util.stream.Stream;

/** One folder of a project, with the files in it that git does not ignore. */
record ProjectFolder(Path path, Set<String> fileNames, Map<String, String> variables)
    implements Folder {
  private static final int MAX_BYTES = 1 << 20;

  /** What lies in these shows the choices of other projects, or of tests. */
  private static final Set<String> FOREIGN =
      Set.of(
          "node_modules .venv vendor third_party third-party testdata fixtures __fixtures__"
              .split(" "));

  /** Groups files into folders, each before those below it. */
  static List<ProjectFolder> of(Path root, List<Path> files, Map<String, String> environment) {
    Map<Path, Set<String>> names = new TreeMap<>();
    names.put(root, new TreeSet<>());
    for (Path file : files) {
      if (!isForeign(root, file)) {
        Path folder = FileTree.parent(file);
        names.computeIfAbsent(folder, unused -> new TreeSet<>()).add(FileTree.name(file));
      }
    }
    List<ProjectFolder> folders = new ArrayList<>();
    names.forEach(
        (path, held) -> folders.add(new ProjectFolder(path, unmodifiableSet(held), environment)));
    return folders;
  }

  static boolean isForeign(Path root, Path file) {
    return Stream.of(FileTree.relative(root, file).split("/")).anyMatch(FOREIGN::contains);
  }

  @Override
  public Optional<String> read(String fileName) {
    try {
      return !fileNames.contains(fileName)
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
