package dev.turnfmt.commands.syntax;

import java.text.Normalizer;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * A glob over relative paths. The JDK's own cannot let {@code **} stand for no directory at all.
 * One without a slash matches a name at any depth, and a bracket expression also matches itself,
 * because web frameworks name folders {@code [id]}.
 */
public final class Glob {
  private final String text;
  private final Wildcard pattern;

  private Glob(String text, Wildcard pattern) {
    this.text = text;
    this.pattern = pattern;
  }

  /**
   * Compiles a glob.
   *
   * @throws IllegalArgumentException if its braces do not pair up
   */
  public static Glob of(String text) {
    String body = composed(text).replaceFirst("/$", "");
    Wildcard.Builder pattern = new Wildcard.Builder();
    if (!body.contains("/")) {
      pattern.folders();
    }
    if (!translate(body.replaceFirst("^\\.?/", ""), pattern)) {
      throw new IllegalArgumentException(
          "\"" + text + "\" is not a valid glob; check its braces and brackets");
    }
    return new Glob(text, (text.endsWith("/") ? pattern.literal('/').anything() : pattern).build());
  }

  /** Says whether a file key is a glob rather than a name or a suffix. */
  public static boolean isGlob(String key) {
    return key.chars().anyMatch(c -> "*?[{/".indexOf(c) >= 0);
  }

  public boolean matches(String relativePath) {
    return pattern.matches(composed(relativePath));
  }

  /** Says whether it matches the path or a directory above it. */
  public boolean covers(String relativePath) {
    return pattern.covers(composed(relativePath));
  }

  /** Returns the directories that every match starts with, or the empty string. */
  public String fixedDirectory() {
    String fixed = text.replaceFirst("^\\.?/", "").split("[*?\\[{\\\\]", 2)[0];
    return fixed.substring(0, fixed.lastIndexOf('/') + 1);
  }

  /** An accent may be part of its letter or follow it, depending on where the name was typed. */
  private static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** Returns whether the braces pair up. */
  private static boolean translate(String glob, Wildcard.Builder pattern) {
    int lastBracket = glob.lastIndexOf(']');
    int at = 0;
    while (at < glob.length()) {
      if (glob.startsWith("**/", at)) {
        pattern.folders();
        at += 3;
      } else if (glob.startsWith("**", at)) {
        pattern.anything();
        at += 2;
      } else if (glob.charAt(at) == '[' && at + 2 <= lastBracket) {
        int end = glob.indexOf(']', at + 2) + 1;
        bracketExpression(glob.substring(at, end), pattern);
        at = end;
      } else {
        char c = glob.charAt(at++);
        if (c == '}' && !pattern.isOpen()) {
          return false;
        }
        switch (c) {
          case '*' -> pattern.star();
          case '?' -> pattern.one(any -> any != '/');
          case '{' -> pattern.open();
          case '}' -> pattern.close();
          case '\\' -> pattern.literal(at < glob.length() ? glob.charAt(at++) : c);
          default -> {
            if (c == ',' && pattern.isOpen()) {
              pattern.or();
            } else {
              pattern.literal(c);
            }
          }
        }
      }
    }
    return !pattern.isOpen();
  }

  private static void bracketExpression(String expression, Wildcard.Builder pattern) {
    String listed = expression.substring(1, expression.length() - 1);
    Optional<IntPredicate> members =
        listed.startsWith("!") || listed.startsWith("^")
            ? CharacterSet.of("/" + listed.substring(1)).map(IntPredicate::negate)
            : CharacterSet.of(listed);
    pattern.open().literal(expression);
    members.ifPresent(test -> pattern.or().one(test));
    pattern.close();
  }

  @Override
  public String toString() {
    return text;
  }
}
