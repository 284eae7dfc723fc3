package dev.turnfmt.formatters.builtin.command;

import static dev.turnfmt.formatters.builtin.lookup.ConfigFiles.folderOf;

import dev.turnfmt.api.Command;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.lookup.ConfigFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** What {@code cargo fmt} would tell rustfmt, which reads no manifest itself. */
final class Cargo {
  static final String MANIFEST = "Cargo.toml";

  private Cargo() {}

  static Command withEdition(Command rustfmt, Path file) {
    if (rustfmt.arguments().stream().anyMatch(word -> word.matches("--edition(=.*)?"))) {
      return rustfmt;
    }
    return ConfigFiles.above(file, MANIFEST)
        .findFirst()
        .flatMap(Cargo::edition)
        .map(year -> rustfmt.withArguments(List.of("--edition", year)))
        .orElse(rustfmt);
  }

  private static Optional<String> edition(Path manifest) {
    JsonNode crate = read(manifest).path("package");
    if (crate.path("edition").isString()) {
      return crate.path("edition").stringValueOpt();
    }
    if (!crate.isMissingNode() && !crate.has("edition")) {
      return Optional.empty();
    }
    Path start = folderOf(manifest).resolve(crate.path("workspace").asString("")).resolve(MANIFEST);
    return ConfigFiles.above(start.normalize(), MANIFEST)
        .map(Cargo::read)
        .filter(tree -> tree.has("workspace"))
        .findFirst()
        .flatMap(tree -> tree.at("/workspace/package/edition").stringValueOpt());
  }

  private static JsonNode read(Path manifest) {
    return Manifests.parse(MANIFEST, ConfigFiles.text(manifest));
  }
}
