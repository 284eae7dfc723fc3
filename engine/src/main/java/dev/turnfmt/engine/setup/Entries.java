package dev.turnfmt.engine.setup;

import dev.turnfmt.api.Clue;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Turns the clues of one tool into its entry under {@code formatters} or {@code linters}. */
final class Entries {
  private Entries() {}

  /** The outermost clue gives the settings, and all give the files. */
  static Map<String, Object> of(List<Clue> clues, Path root) {
    Evidence first = clues.get(0).evidence();
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("args", first.arguments());
    first.directory().ifPresent(directory -> entry.put("cwd", directory));
    entry.put("files", files(clues, root));
    entry.put(
        "exclude",
        clues.stream().flatMap(it -> it.evidence().exclude().stream()).distinct().toList());
    entry.put("options", new TreeMap<>(first.options().asMap()));
    entry.values().removeIf(value -> value.equals(List.of()) || value.equals(Map.of()));
    return entry;
  }

  /** Returns a clue whose settings the entry does not have. */
  static Optional<Clue> dissenting(List<Clue> clues) {
    Evidence first = clues.get(0).evidence();
    return clues.stream()
        .filter(
            it ->
                !it.evidence().options().equals(first.options())
                    || !it.evidence().arguments().equals(first.arguments()))
        .findFirst();
  }

  /** Returns the glob for all that lies below a folder. */
  static String below(Path folder, Path root) {
    return folder.equals(root)
        ? "**"
        : FileTree.relative(root, folder).replaceAll("[*?\\[\\]{}\\\\]", "\\\\$0") + "/**";
  }

  private static List<String> files(List<Clue> clues, Path root) {
    if (clues.stream().allMatch(clue -> clue.evidence().files().isEmpty())) {
      return List.of();
    }
    return clues.stream()
        .flatMap(
            clue ->
                clue.evidence().files().isEmpty()
                    ? Stream.of(below(clue.folder(), root))
                    : clue.evidence().files().stream())
        .distinct()
        .toList();
  }
}
