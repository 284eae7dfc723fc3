package dev.turnfmt.engine.select;

import dev.turnfmt.engine.config.ConfigSources;
import dev.turnfmt.engine.git.Attributes;
import dev.turnfmt.engine.git.GitDirectory;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Learns what each folder means for the files in it, once, from what its parent means. */
final class Folders {
  private static final Set<String> MARKS = Set.of("linguist-generated", "linguist-vendored");

  /**
   * What holds for every file in a folder.
   *
   * @param workTree the top of its work tree
   * @param submodule set within a submodule that the session did not start in
   * @param kind set where a program writes all files
   */
  record Traits(
      Optional<Path> workTree,
      Optional<Exemption> submodule,
      Optional<Exemption> kind,
      Optional<Attributes> attributes,
      boolean amongTests,
      boolean amongExpectations) {
    /** Above a project, names say nothing about its files. */
    static final Traits OUTSIDE =
        new Traits(
            Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), false, false);
  }

  private final ConfigSources project;
  private final Map<Path, Traits> known = new HashMap<>();

  Folders(ConfigSources project) {
    this.project = project;
  }

  Traits of(Path folder) {
    Traits traits = known.get(folder);
    if (traits == null) {
      Path parent = folder.getParent();
      traits = enter(folder, parent == null ? Traits.OUTSIDE : of(parent));
      known.put(folder, traits);
    }
    return traits;
  }

  private Traits enter(Path folder, Traits above) {
    if (FileTree.isWorkTree(folder)) {
      return top(folder, Optional.of(folder), above.submodule().or(() -> submodule(folder, above)));
    }
    if (folder.equals(project.top())) {
      return top(folder, Optional.empty(), Optional.empty());
    }
    if (above.attributes().isEmpty() && project.top().startsWith(folder)) {
      return above;
    }
    String name = FileTree.name(folder);
    return new Traits(
        above.workTree(),
        above.submodule(),
        above.kind().or(() -> kind(folder, name)),
        above.attributes().map(attributes -> attributes.enter(folder)),
        above.amongTests() || FileKinds.holdsTests(name),
        above.amongExpectations() || (above.amongTests() && FileKinds.holdsExpectations(name)));
  }

  private static Traits top(Path folder, Optional<Path> workTree, Optional<Exemption> submodule) {
    Optional<Attributes> attributes = Optional.of(Attributes.atTop(folder, MARKS));
    return new Traits(workTree, submodule, Optional.empty(), attributes, false, false);
  }

  private Optional<Exemption> submodule(Path top, Traits above) {
    String rule = "it lies in the submodule " + FileTree.relative(project.root(), top);
    return above
        .workTree()
        .filter(outer -> !project.cwd().startsWith(top) && GitDirectory.isSubmodule(top, outer))
        .map(outer -> new Exemption(Skip.OUT_OF_SCOPE, rule));
  }

  private static Optional<Exemption> kind(Path folder, String name) {
    return name.equals("templates") && folder.resolveSibling("Chart.yaml").toFile().isFile()
        ? Optional.of(Exemption.generated("it is a template of a Helm chart"))
        : FileKinds.ofFolder(FileTree.name(FileTree.parent(folder)), name);
  }
}
