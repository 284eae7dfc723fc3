package dev.turnfmt.formatters.builtin.calls;

import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.Clue;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Tool;
import dev.turnfmt.formatters.builtin.BuiltinTools;
import dev.turnfmt.formatters.builtin.scope.FileSet;
import dev.turnfmt.formatters.builtin.scope.Tree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A project in memory, and what the built-ins make of it. */
final class Sketch {
  private static final Path ROOT = Path.of("/sketch");

  private final Map<String, String> texts = new TreeMap<>();
  private final List<String> sources;

  /** Begins with the files that the test asks about. */
  Sketch(String... sources) {
    this.sources = List.of(sources);
    this.sources.forEach(file -> texts.put(file, ""));
  }

  Sketch with(String file, String text) {
    texts.put(file, text);
    return this;
  }

  Sketch withScript(String name, String command) {
    return with(
        "package.json",
        "{\"scripts\": {\"%s\": \"%s\"}}".formatted(name, command.replace("\"", "\\\"")));
  }

  Sketch withCiStep(String command) {
    return with(".github/workflows/ci.yml", "jobs: {all: {steps: [{run: '" + command + "'}]}}");
  }

  /** Returns the sources that a tool is given. */
  List<String> filesOf(String tool) {
    List<Clue> clues = cluesOf(tool);
    return sources.stream().filter(file -> clues.stream().anyMatch(it -> gives(it, file))).toList();
  }

  /** Says whether a tool would be given a file that does not exist yet. */
  boolean wouldGive(String tool, String file) {
    return cluesOf(tool).stream().anyMatch(clue -> gives(clue, file));
  }

  Evidence evidenceOf(String tool) {
    return cluesOf(tool).get(0).evidence();
  }

  List<String> tools() {
    return clues().stream().filter(clue -> !isRemark(clue)).map(Clue::tool).distinct().toList();
  }

  List<String> remarks() {
    return clues().stream().filter(Sketch::isRemark).map(it -> it.evidence().reason()).toList();
  }

  private static boolean isRemark(Clue clue) {
    return clue.evidence().fileKeys().isEmpty();
  }

  private static boolean gives(Clue clue, String file) {
    Evidence evidence = clue.evidence();
    return ROOT.resolve(file).startsWith(clue.folder())
        && Tree.hasKey(file, evidence.fileKeys())
        && (evidence.files().isEmpty() || FileSet.of(evidence.files()).contains(file))
        && !FileSet.of(evidence.exclude()).contains(file);
  }

  private List<Clue> cluesOf(String tool) {
    return clues().stream().filter(clue -> clue.tool().equals(tool) && !isRemark(clue)).toList();
  }

  private List<Clue> clues() {
    BuiltinTools builtins = new BuiltinTools();
    List<Clue> found = new ArrayList<>();
    for (String path : folders().toList()) {
      Folder folder = new Part(path);
      for (Tool tool : builtins.tools()) {
        tool.evidence(folder).forEach(it -> found.add(Clue.of(tool.id(), folder.path(), it)));
      }
    }
    return builtins.weigh(new Part(""), found);
  }

  private Stream<String> folders() {
    return texts.keySet().stream().map(Tree::folderOf).flatMap(Tree::upward).distinct().sorted();
  }

  private final class Part implements Folder {
    private final String path;

    Part(String path) {
      this.path = path;
    }

    @Override
    public Path path() {
      return ROOT.resolve(path);
    }

    @Override
    public Set<String> fileNames() {
      return texts.keySet().stream().filter(this::holds).map(Tree::nameOf).collect(toSet());
    }

    @Override
    public List<Folder> children() {
      return folders().filter(this::holds).<Folder>map(Part::new).toList();
    }

    private boolean holds(String other) {
      return !other.isEmpty() && Tree.folderOf(other).equals(path);
    }

    @Override
    public Optional<String> read(String fileName) {
      return Optional.ofNullable(texts.get(Tree.join(path, fileName)));
    }

    @Override
    public Optional<String> environment(String name) {
      return Optional.empty();
    }
  }
}
