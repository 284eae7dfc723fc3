package dev.turnfmt.formatters.builtin.embedded;

import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.builds.Folders;
import dev.turnfmt.commands.jars.Caches;
import dev.turnfmt.formatters.builtin.embedded.pins.Builds;
import dev.turnfmt.formatters.builtin.embedded.pins.Pin;
import dev.turnfmt.formatters.builtin.embedded.pins.Product;
import dev.turnfmt.formatters.builtin.scope.FileSet;
import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells {@code init} which files a Maven or Gradle build gives to a formatter. */
public final class BuildTargets {
  private static final String CODE_STYLE = "ktlint_code_style";

  private BuildTargets() {}

  /** Returns a build's use of ktlint, which runs as a command of its own. */
  public static List<Evidence> ofKtlint(Folder folder) {
    List<Evidence> found = new ArrayList<>();
    for (BuildEvidence use : BuildEvidence.of(Product.KTLINT, folder).stream().toList()) {
      Pin pin = use.pin();
      found.add(pin.setting("version").map(use.evidence()::withVersion).orElse(use.evidence()));
      unseenByKtlint(pin, folder)
          .map(
              it ->
                  "%s %s, which the ktlint command does not see; repeat that in .editorconfig"
                      .formatted(pin.file().getFileName(), it))
          .ifPresent(text -> found.add(BuildEvidence.remark(text)));
    }
    return found;
  }

  private static Optional<String> unseenByKtlint(Pin pin, Folder folder) {
    return pin.setting("editorConfigOverride")
        .map(any -> "has editorConfigOverride")
        .or(
            () ->
                pin.setting("codeStyle")
                    .filter(any -> !folder.read(".editorconfig").orElse("").contains(CODE_STYLE))
                    .map(style -> "has Spotless set " + CODE_STYLE + " to " + style));
  }

  /** Returns the files of modules that have a formatter, but do not give them to it. */
  public static FileSet leftOut(String tool, Tree tree) {
    Optional<Product> product =
        Stream.of(Product.values()).filter(it -> it.toString().equals(tool)).findAny();
    if (product.isEmpty()) {
      return FileSet.NONE;
    }
    Caches caches = Caches.of(tree.root()::environment, tree.root().path());
    Map<String, List<Pin>> pins = new HashMap<>();
    return FileSet.where(
        file -> {
          String module =
              Tree.upward(Tree.folderOf(file))
                  .filter(
                      it ->
                          Folders.BUILD_FILES.stream()
                              .anyMatch(name -> tree.has(Tree.join(it, name))))
                  .findFirst()
                  .orElse("");
          List<Pin> uses =
              pins.computeIfAbsent(module, it -> pins(product.get(), it, tree, caches));
          return !uses.isEmpty()
              && uses.stream()
                  .map(Pin::scope)
                  .noneMatch(
                      scope -> scope.unread().isPresent() || scope.includes(tree.absolute(file)));
        });
  }

  private static List<Pin> pins(Product product, String module, Tree tree, Caches caches) {
    try {
      return Builds.pins(product, tree.absolute(module), caches);
    } catch (ToolException malformed) {
      return List.of();
    }
  }
}
