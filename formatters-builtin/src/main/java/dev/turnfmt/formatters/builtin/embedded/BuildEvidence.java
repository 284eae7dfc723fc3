package dev.turnfmt.formatters.builtin.embedded;

import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.builds.Folders;
import dev.turnfmt.commands.jars.Caches;
import dev.turnfmt.formatters.builtin.embedded.pins.Builds;
import dev.turnfmt.formatters.builtin.embedded.pins.Pin;
import dev.turnfmt.formatters.builtin.embedded.pins.Product;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A build's use of a tool, as {@code init} sees it. */
record BuildEvidence(Product product, Pin pin, Site site) {
  /** Returns nothing for a module that only inherits what a folder above it has shown. */
  static Optional<BuildEvidence> of(Product product, Folder folder) {
    if (Collections.disjoint(folder.fileNames(), Folders.BUILD_FILES)) {
      return Optional.empty();
    }
    Caches caches = Caches.of(folder::environment, folder.path());
    Optional<Path> inherited =
        Folders.above(folder.path()).flatMap(above -> first(product, above, caches)).map(Pin::file);
    return first(product, folder.path(), caches)
        .filter(pin -> !inherited.equals(Optional.of(pin.file())))
        .map(
            pin ->
                new BuildEvidence(product, pin, new Site(folder.path(), Optional.of(pin), caches)));
  }

  private static Optional<Pin> first(Product product, Path folder, Caches caches) {
    try {
      return Builds.pins(product, folder, caches).stream().findFirst();
    } catch (ToolException malformed) {
      return Optional.empty();
    }
  }

  Evidence evidence() {
    return Evidence.of(Evidence.Role.LAYOUT, pin.reason(), product.suffixes());
  }

  /** Returns what {@code init} only shows. */
  static Evidence remark(String text) {
    return Evidence.of(Evidence.Role.LAYOUT, text, List.of());
  }
}
