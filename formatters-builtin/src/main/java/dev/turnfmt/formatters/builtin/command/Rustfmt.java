package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** {@code rustfmt}, with the edition that {@code cargo fmt} would pass. */
final class Rustfmt extends StdinFormatter {
  private static final String MANIFEST = "Cargo.toml";

  Rustfmt() {
    super(
        "rustfmt",
        Program.of("rustfmt", "run `rustup component add rustfmt`"),
        FileTypes.of(".rs"));
  }

  /** On stdin it leaves child modules alone, and finds its config from the working directory. */
  @Override
  Command command(Installation tool, Path file, Context context) {
    return tool.command("--color", "never")
        .withArguments(edition(file).map(year -> List.of("--edition", year)).orElse(List.of()))
        .withDirectory(folderOf(file));
  }

  private static Optional<String> edition(Path file) {
    return ConfigFiles.above(file, MANIFEST).findFirst().flatMap(Rustfmt::editionOfCrate);
  }

  private static Optional<String> editionOfCrate(Path manifest) {
    JsonNode crate = read(manifest).path("package");
    if (crate.path("edition").isString()) {
      return crate.path("edition").stringValueOpt();
    }
    if (!crate.isMissingNode() && !crate.has("edition")) {
      return Optional.empty();
    }
    Path start = folderOf(manifest).resolve(crate.path("workspace").asString("")).resolve(MANIFEST);
    return ConfigFiles.above(start.normalize(), MANIFEST)
        .map(Rustfmt::read)
        .filter(tree -> tree.has("workspace"))
        .findFirst()
        .flatMap(tree -> tree.at("/workspace/package/edition").stringValueOpt());
  }

  private static JsonNode read(Path manifest) {
    return Manifests.parse(MANIFEST, ConfigFiles.text(manifest));
  }

  @Override
  Signs signs() {
    return Signs.of(Evidence.Role.LAYOUT, ".rs")
        .file("rustfmt.toml", ".rustfmt.toml", MANIFEST)
        .preCommitHook("rustfmt", "cargo-fmt");
  }
}
