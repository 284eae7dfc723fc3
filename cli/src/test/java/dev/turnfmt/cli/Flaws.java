package dev.turnfmt.cli;

import dev.turnfmt.testing.Scratch;

/** A project under {@code finishClean}, whose linter finds an error in each marked line. */
public final class Flaws {
  private Flaws() {}

  public static void configure(Scratch scratch) {
    scratch.script("lint", "grep -Hn FLAW \"$@\" | sed 's/FLAW/ flawed/'");
    scratch.config(
        """
        'formatters': {'tidy': {'command': ['tidy']}}, 'linters': {'lint': {'command': ['lint']}},
        'chains': {'.ts': ['tidy', 'lint']}, 'finishClean': true,
        'shellMutationDetection': {'enabled': true, 'workTree': false}
        """);
  }

  /** Returns a line with an error. */
  public static String of(String name) {
    return "FLAW " + name + "\n";
  }

  /** Returns what the linter says of that line. */
  public static String finding(String name) {
    return "flawed " + name;
  }
}
