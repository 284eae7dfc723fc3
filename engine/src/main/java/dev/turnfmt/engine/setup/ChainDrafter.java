package dev.turnfmt.engine.setup;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.api.Clue;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.plan.Planner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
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
    for (Clue clue : clues) {
      for (String key : clue.evidence().fileKeys()) {
        byKey.computeIfAbsent(key, unused -> new ArrayList<>()).add(clue);
      }
    }
    Map<String, List<Object>> chains = new LinkedHashMap<>();
    List<Clue> dispatchers = requireNonNullElse(byKey.remove(Planner.EVERY_FILE), List.of());
    if (!dispatchers.isEmpty()) {
      used.addAll(dispatchers);
      List<String> names = dispatchers.stream().map(Clue::tool).distinct().toList();
      Object step = names.size() == 1 ? names.get(0) : Map.of(Config.FALLBACK, names);
      chains.put(Planner.EVERY_FILE, List.of(step));
    }
    Map<Choice, List<String>> keys = new LinkedHashMap<>();
    for (Map.Entry<String, List<Clue>> each : byKey.entrySet()) {
      for (Choice choice : choices(each.getKey(), each.getValue())) {
        keys.computeIfAbsent(choice, unused -> new ArrayList<>()).add(each.getKey());
      }
    }
    // The first glob that matches wins, so deeper folders come first.
    List<Choice> deepestFirst = new ArrayList<>(keys.keySet());
    deepestFirst.sort(Comparator.comparingInt(choice -> -choice.folder().getNameCount()));
    for (Choice choice : deepestFirst) {
      List<String> spelt = spell(choice.folder(), requireNonNull(keys.get(choice)));
      spelt.forEach(key -> chains.put(key, List.copyOf(choice.chain())));
    }
    return chains;
  }

  private List<Choice> choices(String key, List<Clue> clues) {
    List<Choice> choices = new ArrayList<>();
    for (Path folder : clues.stream().map(Clue::folder).distinct().toList()) {
      List<String> chain = chainIn(folder, key, clues);
      Optional<Choice> inherited =
          choices.stream()
              .filter(choice -> folder.startsWith(choice.folder()))
              .reduce((outer, inner) -> inner);
      if (!inherited.map(Choice::chain).equals(Optional.of(chain))) {
        choices.add(new Choice(folder, chain));
      }
    }
    Predicate<Path> isCovered =
        file -> choices.stream().map(Choice::folder).anyMatch(file::startsWith);
    boolean coverAll =
        choices.size() > MAX_AGREEING_GLOBS
            && choices.stream().map(Choice::chain).distinct().count() == 1
            && files.stream().filter(file -> file.toString().endsWith(key)).allMatch(isCovered);
    return coverAll ? List.of(new Choice(root, choices.get(0).chain())) : choices;
  }

  private List<String> chainIn(Path folder, String key, List<Clue> clues) {
    List<Clue> applying = clues.stream().filter(clue -> folder.startsWith(clue.folder())).toList();
    // A package that only depends on a tool does not overrule a config above it.
    Comparator<Clue> strongFirst = Comparator.comparing(clue -> clue.evidence().isWeak());
    Optional<Clue> chosen =
        applying.stream()
            .filter(Clues::isLayout)
            .min(strongFirst.thenComparingInt(clue -> -clue.folder().getNameCount()));
    List<Clue> kept =
        applying.stream()
            .filter(
                clue -> !Clues.isLayout(clue) || isKept(clue, chosen.orElseThrow(), folder, key))
            .sorted(Comparator.comparing(clue -> clue.evidence().role()))
            .toList();
    used.addAll(kept);
    return kept.stream().map(Clue::tool).distinct().toList();
  }

  /** A rival of the chosen formatter stays only if the two share out the files there. */
  private boolean isKept(Clue clue, Clue chosen, Path folder, String key) {
    if (clue.tool().equals(chosen.tool())) {
      return true;
    }
    Predicate<Path> isLeftToIt =
        Clues.covering(clue, root).and(Clues.covering(chosen, root).negate());
    return !clue.evidence().isWeak()
        && areApart(clue, chosen, folder, key)
        && filesIn(folder, key).anyMatch(isLeftToIt);
  }

  /** Two formatters on one file would undo each other's work. */
  private boolean areApart(Clue one, Clue other, Path folder, String key) {
    return filesIn(folder, key)
        .noneMatch(Clues.covering(one, root).and(Clues.covering(other, root)));
  }

  private Stream<Path> filesIn(Path folder, String key) {
    return files.stream().filter(file -> file.toString().endsWith(key) && file.startsWith(folder));
  }

  private List<String> spell(Path folder, List<String> keys) {
    if (folder.equals(root)) {
      return keys;
    }
    String below = Entries.below(folder, root) + "/";
    List<String> extensions =
        keys.stream().filter(key -> key.startsWith(".")).map(key -> key.substring(1)).toList();
    String any =
        extensions.size() == 1 ? extensions.get(0) : "{" + String.join(",", extensions) + "}";
    Stream<String> suffixes = extensions.isEmpty() ? Stream.empty() : Stream.of("*." + any);
    Stream<String> names = keys.stream().filter(key -> !key.startsWith("."));
    return Stream.concat(suffixes, names).map(name -> below + name).toList();
  }
}
