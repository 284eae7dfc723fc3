package dev.turnfmt.formatters.builtin.calls;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.formatters.builtin.scope.FileSet;
import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the Rust files that {@code cargo fmt} never reaches. It follows modules from a crate's
 * targets, so it misses the cases that tests feed to the compiler, whose layout they often pin.
 */
final class CargoTargets {
  private static final String MANIFEST = "Cargo.toml";
  private static final Pattern CASES = Pattern.compile("(tests?|test[-_]?data|fixtures|resources)");

  private final Tree tree;
  private final Map<String, Boolean> unreachedFolders = new HashMap<>();

  CargoTargets(Tree tree) {
    this.tree = tree;
  }

  /** Returns the folder of the workspace that cargo works on when it starts in a folder. */
  String workspaceOf(String folder) {
    String crate = crateOf(folder).orElse("");
    return Tree.upward(crate).filter(outer -> lists(outer, crate)).findFirst().orElse(crate);
  }

  /**
   * Returns the files of the crates that a workspace neither lists nor depends on. One whose
   * manifest is not to be read, as among examples, is taken to hold all below it.
   */
  FileSet outside(String workspace) {
    if (tree.text(Tree.join(workspace, MANIFEST)).isEmpty()) {
      return FileSet.NONE;
    }
    Set<String> crates = new HashSet<>();
    tree.under("", List.of(MANIFEST)).stream()
        .map(Tree::folderOf)
        .filter(crate -> crate.equals(workspace) || lists(workspace, crate))
        .forEach(crate -> addWithDependencies(crate, crates));
    return FileSet.folder(workspace)
        .and(file -> crateOf(Tree.folderOf(file)).filter(crates::contains).isEmpty());
  }

  private void addWithDependencies(String crate, Set<String> crates) {
    if (crates.add(crate)) {
      tree.parse(Tree.join(crate, MANIFEST)).findValues("path").stream()
          .map(path -> Tree.join(crate, path.asString("")))
          .filter(folder -> tree.has(Tree.join(folder, MANIFEST)))
          .forEach(folder -> addWithDependencies(folder, crates));
    }
  }

  FileSet unreached() {
    if (tree.named(MANIFEST).isEmpty()) {
      return FileSet.NONE;
    }
    return FileSet.where(
        file -> unreachedFolders.computeIfAbsent(Tree.folderOf(file), this::isUnreached));
  }

  private boolean isUnreached(String folder) {
    Optional<String> crate = crateOf(folder);
    if (crate.isEmpty()) {
      return true;
    }
    if (!crate.get().isEmpty() && isCaseOfOuterCrate(crate.get())) {
      return true;
    }
    return Tree.upward(folder)
        .takeWhile(it -> !it.equals(crate.get()))
        .filter(it -> holdsCases(Tree.folderOf(it), crate.get()))
        .anyMatch(it -> !isModule(it, crate.get()));
  }

  private Optional<String> crateOf(String folder) {
    return Tree.upward(folder).filter(it -> tree.has(Tree.join(it, MANIFEST))).findFirst();
  }

  /** Directly in {@code src} or its like, every folder is a module. */
  private static boolean holdsCases(String folder, String crate) {
    return !folder.equals(crate)
        && Tree.folderOf(folder).equals(crate)
        && CASES.matcher(Tree.nameOf(folder)).matches();
  }

  private boolean isModule(String folder, String crate) {
    if (tree.has(folder + "/main.rs") || tree.has(folder + "/mod.rs")) {
      return true;
    }
    String name = Pattern.quote(Tree.nameOf(folder));
    String beside =
        tree.under(Tree.folderOf(folder)).stream()
            .filter(
                file -> file.endsWith(".rs") && Tree.folderOf(file).equals(Tree.folderOf(folder)))
            .map(tree::text)
            .collect(joining("\n", tree.text(Tree.join(crate, MANIFEST)), ""));
    return Pattern.compile("\\bmod " + name + "\\b|(path *=|dir!\\().*\\b" + name + "[/\"]")
        .matcher(beside)
        .find();
  }

  /** A crate among another's test data counts only if a manifest above it names its folder. */
  private boolean isCaseOfOuterCrate(String crate) {
    Optional<String> cases =
        Tree.upward(Tree.folderOf(crate))
            .filter(it -> CASES.matcher(Tree.nameOf(it)).matches())
            .reduce((inner, outer) -> outer);
    return cases.isPresent()
        && Tree.upward(Tree.folderOf(cases.get())).noneMatch(outer -> lists(outer, crate));
  }

  private boolean lists(String workspace, String crate) {
    return FileSet.of(
            tree.parse(Tree.join(workspace, MANIFEST))
                .at("/workspace/members")
                .valueStream()
                .map(member -> "/" + Tree.join(workspace, member.asString("")))
                .toList())
        .contains(crate);
  }
}
