package dev.turnfmt.engine.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers texts, so that equal ones are compared once. */
final class Symbols {
  private final Map<String, Integer> numbers = new HashMap<>();
  private int next;

  /** The numbers below {@code first} are the caller's. */
  Symbols(int first) {
    next = first;
  }

  int of(String text) {
    return numbers.computeIfAbsent(text, unused -> next++);
  }

  int[] of(List<String> texts) {
    return texts.stream().mapToInt(this::of).toArray();
  }
}
