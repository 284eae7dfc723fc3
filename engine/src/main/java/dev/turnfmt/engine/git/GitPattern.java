package dev.turnfmt.engine.git;

import static java.util.Map.entry;

import dev.turnfmt.commands.syntax.CharacterSet;
import dev.turnfmt.commands.syntax.Wildcard;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A pattern of an attributes file. Unlike a glob of the config it has no braces, and never matches
 * a file by its folder. Git compares bytes, so each character here stands for one.
 *
 * @param byName it has no slash, so it matches a file's name at any depth
 */
record GitPattern(boolean byName, Wildcard pattern) {
  private static final Pattern BRACKETS =
      Pattern.compile("\\[([!^]?+)(]?+(?:\\[:\\w+:]|\\\\.|[^]])*+)]");
  private static final Pattern MEMBER =
      Pattern.compile("\\[:(\\w+):]|\\\\?(.)(?:-\\\\?(.))?", Pattern.DOTALL);
  private static final int BYTES = 256;
  private static final Map<String, String> CLASSES =
      Map.ofEntries(
          entry("alnum", "0-9A-Za-z"),
          entry("alpha", "A-Za-z"),
          entry("blank", " \t"),
          entry("cntrl", "\0-\37\177"),
          entry("digit", "0-9"),
          entry("graph", "!-~"),
          entry("lower", "a-z"),
          entry("print", " -~"),
          entry("punct", "!-/:-@[-`{-~"),
          entry("space", " \t-\r"),
          entry("upper", "A-Z"),
          entry("xdigit", "0-9A-Fa-f"));

  /** Returns nothing for a pattern that can match no file. */
  static Optional<GitPattern> of(String text) {
    String body = text.startsWith("/") ? text.substring(1) : text;
    Wildcard.Builder pattern = new Wildcard.Builder();
    for (int at = 0; at < body.length(); ) {
      char c = body.charAt(at);
      if (c == '*') {
        at = stars(body, at, pattern);
      } else if (c == '?') {
        pattern.one(any -> any != '/');
        at++;
      } else if (c == '[') {
        Matcher brackets = BRACKETS.matcher(body).region(at, body.length());
        Optional<BitSet> bytes = brackets.lookingAt() ? bytesOf(brackets) : Optional.empty();
        if (bytes.isEmpty()) {
          return Optional.empty();
        }
        pattern.one(bytes.get()::get);
        at = brackets.end();
      } else {
        at += c == '\\' ? 2 : 1;
        if (at > body.length()) {
          return Optional.empty();
        }
        pattern.literal(body.charAt(at - 1));
      }
    }
    return Optional.of(new GitPattern(!text.contains("/"), pattern.build()));
  }

  /** Takes a path from the folder of the attributes file. */
  boolean matches(String path) {
    return pattern.matches(byName ? path.substring(path.lastIndexOf('/') + 1) : path);
  }

  /** Several stars cross folders only where they are a whole part of the path. */
  private static int stars(String body, int start, Wildcard.Builder pattern) {
    int end = start;
    while (body.startsWith("*", end)) {
      end++;
    }
    boolean opensPart = end - start > 1 && (start == 0 || body.charAt(start - 1) == '/');
    if (opensPart && body.startsWith("/", end)) {
      pattern.folders();
      return end + 1;
    }
    if (opensPart && end == body.length()) {
      pattern.anything();
    } else {
      pattern.star();
    }
    return end;
  }

  /** Returns nothing if the brackets name an unknown class. */
  private static Optional<BitSet> bytesOf(Matcher brackets) {
    BitSet bytes = new BitSet();
    for (Matcher member = MEMBER.matcher(brackets.group(2)); member.find(); ) {
      String name = member.group(1);
      if (name == null) {
        char first = member.group(2).charAt(0);
        char last = member.group(3) == null ? first : member.group(3).charAt(0);
        bytes.set(first, Math.max(first, last) + 1);
      } else if (CLASSES.containsKey(name)) {
        IntStream.range(0, BYTES)
            .filter(CharacterSet.of(CLASSES.get(name)).orElseThrow())
            .forEach(bytes::set);
      } else {
        return Optional.empty();
      }
    }
    if (!brackets.group(1).isEmpty()) {
      bytes.flip(0, BYTES);
    }
    bytes.clear('/');
    return Optional.of(bytes);
  }
}
