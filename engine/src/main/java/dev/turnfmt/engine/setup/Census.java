package dev.turnfmt.engine.setup;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Counts a project's files by type, to name the common ones that nothing formats. */
final class Census {
  private static final int MAX_NAMED = 5;
  private static final int MIN_FILES = 3;
  private static final int MIN_PERCENT = 2;

  /** Media, archives and plain data, for which nobody misses a formatter. */
  private static final Set<String> NO_SOURCE =
      Set.of(
          ("png jpg jpeg gif ico svg webp avif mp3 mp4 webm wav pdf woff woff2 ttf otf eot zip gz"
                  + " tgz tar whl jar wasm bin dat txt csv tsv log out err stderr stdout golden"
                  + " pem crt key po mo")
              .split(" "));

  private final Map<String, Long> counts;

  Census(List<Path> files) {
    counts =
        files.stream()
            .map(FileTree::name)
            .filter(name -> name.lastIndexOf('.') > 0)
            .map(name -> name.substring(name.lastIndexOf('.')).toLowerCase(Locale.ROOT))
            .filter(suffix -> !NO_SOURCE.contains(suffix.substring(1)))
            .collect(groupingBy(suffix -> suffix, TreeMap::new, counting()));
  }

  /** Returns the suffixes, the commonest first. */
  List<String> suffixes() {
    return counts.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Lists the common suffixes that pass a test, with their counts. */
  Optional<String> common(Predicate<String> test) {
    long total = counts.values().stream().mapToLong(Long::longValue).sum();
    long least = Math.max(MIN_FILES, total * MIN_PERCENT / 100);
    String list =
        suffixes().stream()
            .filter(suffix -> counts.getOrDefault(suffix, 0L) >= least && test.test(suffix))
            .limit(MAX_NAMED)
            .map(suffix -> suffix + " (" + counts.get(suffix) + ")")
            .collect(joining(", "));
    return Optional.of(list).filter(it -> !it.isEmpty());
  }
}
