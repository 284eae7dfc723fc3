package dev.turnfmt.formatters.builtin.calls;

import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the exact version that a manifest asks of a tool. */
final class Pins {
  private static final String MANIFESTS = "package\\.json|pyproject\\.toml|.*requirements.*\\.txt";

  private Pins() {}

  static Optional<String> of(KnownTool tool, String folder, Tree tree) {
    String name = tool.id().replaceFirst("-(check|fix|lint)$", "").replace("tsc", "typescript");
    Pattern pin =
        Pattern.compile(
            "(?im)(?:(?:^|[\"'])%1$s(?:\\[\\w+])? *== *|\"(?:@biomejs/)?%1$s\": *\")(\\d+\\.\\d+[\\d.]*)(?![\\w.*-])"
                .formatted(name));
    return tree.named(MANIFESTS).stream()
        .filter(file -> Tree.isIn(Tree.folderOf(file), folder))
        .flatMap(file -> pin.matcher(tree.text(file)).results())
        .map(found -> found.group(1))
        .reduce((outer, inner) -> inner);
  }
}
