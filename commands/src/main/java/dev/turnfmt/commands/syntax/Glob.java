package dev.turnfmt.commands.syntax;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * A glob over relative paths. The JDK's own cannot let {@code **} stand for no directory at all.
 * One without a slash matches a name at any depth, and a bracket expression also matches itself,
 * because web frameworks name folders {@code [id]}.
 */
public final class Glob {
  private final String text;
  private final Pattern pattern;

  private Glob(String text, Pattern pattern) {
    this.text = text;
    this.pattern = pattern;
  }

  /**
   * Compiles a glob.
   *
   * @throws IllegalArgumentException if its braces or ranges are malformed
   */
  public static Glob of(String text) {
    String body = composed(text).replaceFirst("/$", "");
    boolean anchored = body.contains("/");
    String regex =
        (anchored ? "" : "(?:.*/)?")
            + translate(body.replaceFirst("^\\.?/", ""))
            + (text.endsWith("/") ? "/.*" : "");
    try {
      return new Glob(text, Pattern.compile(regex, Pattern.DOTALL));
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(
          "\"" + text + "\" is not a valid glob; check its braces and brackets", e);
    }
  }

  /** Says whether a file key is a glob rather than a name or a suffix. */
  public static boolean isGlob(String key) {
    return key.chars().anyMatch(c -> "*?[{/".indexOf(c) >= 0);
  }

  public boolean matches(String relativePath) {
    return pattern.matcher(composed(relativePath)).matches();
  }

  /** Says whether it matches the path or a directory above it. */
  public boolean covers(String relativePath) {
    String path = composed(relativePath);
    Matcher matcher = pattern.matcher(path);
    for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
      if (matcher.region(0, end).matches()) {
        return true;
      }
    }
    return false;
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

  private static String translate(String glob) {
    StringBuilder regex = new StringBuilder();
    int openBraces = 0;
    int at = 0;
    while (at < glob.length()) {
      int classEnd = glob.charAt(at) == '[' ? glob.indexOf(']', at + 2) : -1;
      if (glob.startsWith("**/", at)) {
        regex.append("(?:.*/)?");
        while (glob.startsWith("**/", at)) {
          at += 3;
        }
      } else if (glob.startsWith("**", at)) {
        regex.append(".*");
        at += 2;
      } else if (classEnd > 0) {
        regex.append(bracketExpression(glob.substring(at, classEnd + 1)));
        at = classEnd + 1;
      } else {
        char c = glob.charAt(at++);
        openBraces += c == '{' ? 1 : c == '}' ? -1 : 0;
        regex.append(
            switch (c) {
              case '*' -> "[^/]*";
              case '?' -> "[^/]";
              case '{' -> "(?:";
              case '}' -> ")";
              case ',' -> openBraces > 0 ? "|" : ",";
              case '\\' -> literal(at < glob.length() ? glob.charAt(at++) : c);
              default -> literal(c);
            });
      }
    }
    return regex.toString();
  }

  private static String bracketExpression(String expression) {
    StringBuilder members = new StringBuilder();
    for (int at = 1; at < expression.length() - 1; at++) {
      char c = expression.charAt(at);
      members.append(at == 1 && (c == '!' || c == '^') ? "^/" : c == '-' ? "-" : literal(c));
    }
    String itself = Pattern.quote(expression);
    try {
      return "(?:" + Pattern.compile("[" + members + "]") + "|" + itself + ")";
    } catch (PatternSyntaxException notARange) {
      return itself;
    }
  }

  private static String literal(char c) {
    return c < 128 && !Character.isLetterOrDigit(c) ? "\\" + c : String.valueOf(c);
  }

  @Override
  public String toString() {
    return text;
  }
}
