package dev.turnfmt.engine.text;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the content that another one is a version of: the two share half of their lines. */
public final class Likeness<K> {
  /** A line that more contents have says nothing new, and would make a search slow. */
  private static final int MAX_OWNERS = 8;

  private final Map<K, Set<String>> contents = new HashMap<>();
  private final Map<String, List<K>> owners = new HashMap<>();

  public void add(K key, byte[] content) {
    Set<String> lines = distinctLines(content);
    contents.put(key, lines);
    for (String line : lines) {
      List<K> keys = owners.computeIfAbsent(line, unused -> new ArrayList<>(1));
      if (keys.size() < MAX_OWNERS) {
        keys.add(key);
      }
    }
  }

  public Optional<K> originalOf(byte[] content) {
    Set<String> lines = distinctLines(content);
    Map<K, Double> votes = new HashMap<>();
    for (String line : lines) {
      List<K> keys = owners.getOrDefault(line, List.of());
      keys.forEach(key -> votes.merge(key, 1.0 / (keys.size() * keys.size()), Double::sum));
    }
    return votes.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .filter(key -> areAlike(lines, contents.getOrDefault(key, Set.of())));
  }

  private static boolean areAlike(Set<String> one, Set<String> other) {
    return 4 * one.stream().filter(other::contains).count() >= one.size() + other.size();
  }

  private static Set<String> distinctLines(byte[] content) {
    return Lines.of(content).texts().stream().filter(line -> !line.isBlank()).collect(toSet());
  }
}
