package dev.turnfmt.engine.config;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a person probably meant. */
public final class Suggestions {
  private Suggestions() {}

  /** Returns {@code did you mean "x"?} if a known name is near, and otherwise the given advice. */
  public static String orElse(String typed, Collection<String> known, String advice) {
    return of(typed, known).orElse(advice);
  }

  static Optional<String> of(String typed, Collection<String> known) {
    int tolerance = Math.max(1, Math.min(3, typed.length() / 3));
    return known.stream()
        .filter(
            name ->
                Math.abs(name.length() - typed.length()) <= tolerance
                    && distance(typed, name) <= tolerance)
        .min(
            Comparator.<String>comparingInt(name -> distance(typed, name))
                .thenComparing(Comparator.naturalOrder()))
        .map(name -> "did you mean \"" + name + "\"?");
  }

  /** The edit distance, blind to letter case, in which swapping neighbours is one edit. */
  private static int distance(String first, String second) {
    String a = first.toLowerCase(Locale.ROOT);
    String b = second.toLowerCase(Locale.ROOT);
    if (Math.max(a.length(), b.length()) > 100) {
      return Integer.MAX_VALUE;
    }
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
