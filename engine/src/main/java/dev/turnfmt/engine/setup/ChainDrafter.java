package dev.turnfmt.engine.setup;

import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Turns clues into chains: a suffix key for what the whole project chose, and globs where packages
 * differ.
 */
final class ChainDrafter {
  /** With more packages than this that all agree, one suffix key reads better than their globs. */
  private static final int MAX_AGREEING_GLOBS = 6;

  private record Choice(Path folder, List<String> chain) {}

  private final Path root;
  private final List<Path> files;
  private final Set<Clue> used = new HashSet<>();

  ChainDrafter(Path root, List<Path> files) {
    this.root = root;
    this.files = files;
  }

  /** Returns the clues that went into the chains. */
  Set<Clue> used() {
    return used;
  }

  /** Takes clues in the order of their folders and, within one, of their tools' precedence. */
  Map<String, List<Object>> draft(List<Clue> clues) {
    Map<String, List<Clue>> byKey = new LinkedHashMap<>();
    clues.forEach(
        clue ->
            clue.evidence()
                .fileKeys()
                .forEach(key -> byKey.computeIfAbsent(key, unused -> new ArrayList<>()).add(clue)));
    Map<String, List<Object>> chains = new LinkedHashMap<>();
    List<Clue> dispatchers = requireNonNullElse(byKey.remove(Planner.EVERY_FILE), List.of());
    if (!dispatchers.isEmpty()) {
      used.addAll(dispatchers);
      List<String> names = dispatchers.stream().map(Clue::tool).distinct().toList();
      chains.put(
          Planner.EVERY_FILE,
          List.of(names.size() == 1 ? names.get(0) : Map.of(Config.FALLBACK, names)));
    }
    Map<Choice, List<String>> keysByChoice = new LinkedHashMap<>();
    byKey.forEach(
        (key, ofKey) ->
            choices(key, ofKey)
                .forEach(
                    choice ->
                        keysByChoice
                            .computeIfAbsent(choice, unused -> new ArrayList<>())
                            .add(key)));
    // The first glob that matches wins, so deeper folders come first.
    keysByChoice.entrySet().stream()
        .sorted(Comparator.comparingInt(each -> -each.getKey().folder().getNameCount()))
        .forEach(
            each ->
                spell(each.getKey().folder(), each.getValue())
                    .forEach(key -> chains.put(key, List.copyOf(each.getKey().chain()))));
    return chains;
  }

  private List<Choice> choices(String key, List<Clue> clues) {
    List<Choice> choices = new ArrayList<>();
    for (Path folder : clues.stream().map(Clue::folder).distinct().toList()) {
      List<String> chain = chainIn(folder, clues);
      Optional<Choice> inherited =
          choices.stream()
              .filter(choice -> folder.startsWith(choice.folder()))
              .reduce((outer, inner) -> inner);
      if (!inherited.map(Choice::chain).equals(Optional.of(chain))) {
        choices.add(new Choice(folder, chain));
      }
    }
    boolean agree =
        choices.size() > MAX_AGREEING_GLOBS
            && choices.stream().map(Choice::chain).distinct().count() == 1;
    boolean coverAll =
        agree
            && files.stream()
                .filter(file -> file.toString().endsWith(key))
                .allMatch(
                    file -> choices.stream().anyMatch(choice -> file.startsWith(choice.folder())));
    return coverAll ? List.of(new Choice(root, choices.get(0).chain())) : choices;
  }

  private List<String> chainIn(Path folder, List<Clue> clues) {
    List<Clue> applying = clues.stream().filter(clue -> folder.startsWith(clue.folder())).toList();
    Optional<Clue> layout =
        applying.stream()
            .filter(Clue::isLayout)
            .min(
                Comparator.<Clue>comparingInt(clue -> -clue.folder().getNameCount())
                    .thenComparing(clue -> clue.evidence().isWeak()));
    // A package that only depends on a tool does not overrule a config above it.
    Optional<Clue> chosen =
        layout.map(
            nearest ->
                !nearest.evidence().isWeak()
                    ? nearest
                    : applying.stream()
                        .filter(clue -> clue.isLayout() && !clue.evidence().isWeak())
                        .max(Comparator.comparingInt(clue -> clue.folder().getNameCount()))
                        .orElse(nearest));
    List<Clue> kept =
        applying.stream()
            .filter(clue -> !clue.isLayout() || clue.tool().equals(chosen.orElseThrow().tool()))
            .sorted(Comparator.comparing(clue -> clue.evidence().role()))
            .toList();
    used.addAll(kept);
    return kept.stream().map(Clue::tool).distinct().toList();
  }

  private List<String> spell(Path folder, List<String> keys) {
    if (folder.equals(root)) {
      return keys;
    }
    String below =
        FileTree.relative(root, folder).replaceAll("[*?\\[\\]{}\\\\]", "\\\\$0") + "/**/";
    List<String> extensions =
        keys.stream().filter(key -> key.startsWith(".")).map(key -> key.substring(1)).toList();
    Stream<String> suffixes =
        extensions.isEmpty()
            ? Stream.empty()
            : Stream.of(
                "*."
                    + (extensions.size() == 1
                        ? extensions.get(0)
                        : "{" + String.join(",", extensions) + "}"));
    return Stream.concat(suffixes, keys.stream().filter(key -> !key.startsWith(".")))
        .map(name -> below + name)
        .toList();
  }
}
