package dev.turnfmt.engine.git;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * A pattern of an attributes file. Unlike a glob of the config it has no braces, and never matches
 * a file by its folder. Git compares bytes, so each character here stands for one.
 *
 * @param byName it has no slash, so it matches a file's name at any depth
 * @param fixed text that every match holds, which spares most files the regex
 */
record GitPattern(boolean byName, String fixed, Pattern regex) {
  private static final Pattern BRACKETS =
      Pattern.compile("\\[([!^]?+)(]?+(?:\\[:\\w+:]|\\\\.|[^]])*+)]");
  private static final Pattern MEMBER =
      Pattern.compile("\\[:(\\w+):]|\\\\?(.)(?:-\\\\?(.))?", Pattern.DOTALL);
  private static final Map<String, String> JAVA_CLASSES = Map.of("xdigit", "XDigit");

  /** Returns nothing for a pattern that can match no file. */
  static Optional<GitPattern> of(String text) {
    String body = text.startsWith("/") ? text.substring(1) : text;
    StringBuilder regex = new StringBuilder();
    StringBuilder run = new StringBuilder();
    String fixed = "";
    for (int at = 0; at < body.length(); ) {
      char c = body.charAt(at);
      if (c == '*') {
        at = stars(body, at, regex);
      } else if (c == '?') {
        regex.append("[^/]");
        at++;
      } else if (c == '[') {
        Matcher brackets = BRACKETS.matcher(body).region(at, body.length());
        if (!brackets.lookingAt()) {
          return Optional.empty();
        }
        regex.append(brackets.group(1).isEmpty() ? "(?!/)[" : "(?!/)[^");
        regex.append(members(brackets.group(2))).append(']');
        at = brackets.end();
      } else {
        at += c == '\\' ? 2 : 1;
        if (at > body.length()) {
          return Optional.empty();
        }
        regex.append(literal(body.charAt(at - 1)));
        run.append(body.charAt(at - 1));
        fixed = run.length() > fixed.length() ? run.toString() : fixed;
        continue;
      }
      run.setLength(0);
    }
    try {
      Pattern compiled = Pattern.compile(regex.toString(), Pattern.DOTALL);
      return Optional.of(new GitPattern(!text.contains("/"), fixed, compiled));
    } catch (PatternSyntaxException unknownClass) {
      return Optional.empty();
    }
  }

  /** Takes a path from the folder of the attributes file. */
  boolean matches(String path) {
    String subject = byName ? path.substring(path.lastIndexOf('/') + 1) : path;
    return subject.contains(fixed) && regex.matcher(subject).matches();
  }

  /** Several stars cross folders only where they are a whole part of the path. */
  private static int stars(String pattern, int start, StringBuilder regex) {
    int end = start;
    while (pattern.startsWith("*", end)) {
      end++;
    }
    boolean opensPart = end - start > 1 && (start == 0 || pattern.charAt(start - 1) == '/');
    if (opensPart && pattern.startsWith("/", end)) {
      regex.append("(?:.*/)?");
      return end + 1;
    }
    regex.append(opensPart && end == pattern.length() ? ".*" : "[^/]*");
    return end;
  }

  private static String members(String listed) {
    StringBuilder members = new StringBuilder();
    for (Matcher member = MEMBER.matcher(listed); member.find(); ) {
      String name = member.group(1);
      if (name != null) {
        String capitalized = Character.toUpperCase(name.charAt(0)) + name.substring(1);
        members.append("\\p{").append(JAVA_CLASSES.getOrDefault(name, capitalized)).append('}');
      } else {
        char first = member.group(2).charAt(0);
        char last = member.group(3) == null ? first : member.group(3).charAt(0);
        members.append(literal(first)).append(last > first ? "-" + literal(last) : "");
      }
    }
    return members.toString();
  }

  private static String literal(char c) {
    return "\\x{" + Integer.toHexString(c) + "}";
  }
}
