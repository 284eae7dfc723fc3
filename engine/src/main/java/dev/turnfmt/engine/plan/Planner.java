package dev.turnfmt.engine.plan;

import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.commands.syntax.Glob;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Decides from the config alone what is to happen to a file. */
public final class Planner {
  public static final String EVERY_FILE = "*";

  /** A chain and the key that selected it; the key is empty if none did. */
  public record Match(String key, List<Config.Step> chain) {
    static final Match NONE = new Match("", List.of());
  }

  private record GlobMatch(Glob glob, Match match) {}

  private final Path root;
  private final Config config;
  private final List<GlobMatch> globs = new ArrayList<>();
  private final Map<String, Match> names = new HashMap<>();
  private final Map<String, Match> suffixes = new HashMap<>();

  public Planner(Path root, Config config) {
    this.root = root;
    this.config = config;

    config.chains().forEach((key, chain) -> add(key, new Match(key, chain)));
  }

  private void add(String key, Match match) {
    String lowerCase = key.toLowerCase(Locale.ROOT);
    if (key.equals(EVERY_FILE)) {
      return;
    }
    if (Glob.isGlob(key)) {
      globs.add(new GlobMatch(Glob.of(key), match));
    } else if (key.startsWith(".")) {
      suffixes.put(lowerCase, match);
    } else {
      names.put(key, match);
      if (!key.contains(".")) {
        suffixes.putIfAbsent("." + lowerCase, match);
      }
    }
  }

  /** Returns the chain that runs first, on every file. */
  public List<Config.Step> sharedChain() {
    return config.chains().getOrDefault(EVERY_FILE, List.of());
  }

  /** Returns why the config leaves a file out, if it does. */
  public Optional<Skip> refusal(Path file) {
    if (!isInScope(file)) {
      return Optional.of(Skip.OUT_OF_SCOPE);
    }
    for (Glob glob : config.exclude()) {
      if (glob.covers(FileTree.relative(root, file))) {
        return Optional.of(Skip.EXCLUDED);
      }
    }
    return sharedChain().isEmpty() && ownChain(file).chain().isEmpty()
        ? Optional.of(Skip.NO_CHAIN)
        : Optional.empty();
  }

  /** Says whether the config asks for a file even if it is of a kind that nobody formats. */
  public boolean insistsOn(Path file) {
    String path = FileTree.relative(root, file);
    return hasChain(FileTree.name(file))
        || hasChain(path)
        || config.include().stream().anyMatch(glob -> glob.covers(path));
  }

  private boolean hasChain(String key) {
    return !config.chains().getOrDefault(key, List.of()).isEmpty();
  }

  private boolean isInScope(Path file) {
    for (Path directory : config.scope()) {
      if (file.startsWith(directory)) {
        return !file.toString().contains("/.git/")
            || !("/" + FileTree.relative(directory, file)).contains("/.git/");
      }
    }
    return false;
  }

  /**
   * Returns the chain of the first glob that matches, else of the name, else of the longest suffix.
   */
  public Match ownChain(Path file) {
    for (GlobMatch candidate : globs) {
      if (candidate.glob().matches(FileTree.relative(root, file))) {
        return candidate.match();
      }
    }
    String name = FileTree.name(file);
    Match match = names.get(name);
    for (int dot = name.indexOf('.'); match == null && dot >= 0; dot = name.indexOf('.', dot + 1)) {
      match = suffixes.get(name.substring(dot).toLowerCase(Locale.ROOT));
    }
    return requireNonNullElse(match, Match.NONE);
  }

  /** Groups items by their own chain, and leaves out those that have none. */
  public <T> Map<List<Config.Step>, List<T>> batches(List<T> items, Function<T, Path> pathOf) {
    Map<List<Config.Step>, List<T>> batches = new LinkedHashMap<>();
    Map<String, List<T>> byKey = new HashMap<>();
    for (T item : items) {
      Match match = ownChain(pathOf.apply(item));
      if (!match.chain().isEmpty()) {
        byKey
            .computeIfAbsent(
                match.key(),
                key -> batches.computeIfAbsent(match.chain(), chain -> new ArrayList<>()))
            .add(item);
      }
    }
    return batches;
  }

  /** Returns made-up files in a directory, one for each key that stands for a suffix. */
  public List<Path> samples(Path directory) {
    return config.chains().keySet().stream().map(key -> sample(key, directory)).toList();
  }

  private Path sample(String key, Path directory) {
    if (Glob.isGlob(key)) {
      String filled = key.replace("**/", "").replaceAll("[*?]+", "sample");
      return root.resolve(filled.replaceAll("\\{([^,}]*)[^}]*}", "$1"));
    }
    String suffix = key.contains(".") ? key : "." + key;
    return directory.resolve(suffix.startsWith(".") ? "sample" + suffix : key);
  }
}
