package dev.turnfmt.formatters.builtin.embedded.pins;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files that a build gives to a formatter, as Ant patterns.
 *
 * @param bases the folders from which the patterns may be meant
 * @param includes none if the build does not say
 */
public record Scope(List<Path> bases, List<String> includes, List<String> excludes) {
  private static final Pattern TOKEN = Pattern.compile("(?:\\*\\*/)++|\\*\\*++|[*?]|[^*?]++");

  public boolean includes(Path file) {
    return (includes.isEmpty() || matches(includes, file)) && !excludes(file);
  }

  public boolean excludes(Path file) {
    return matches(excludes, file);
  }

  private boolean matches(List<String> patterns, Path file) {
    return bases.stream()
        .filter(file::startsWith)
        .map(base -> base.relativize(file).toString())
        .anyMatch(path -> patterns.stream().anyMatch(pattern -> path.matches(regex(pattern))));
  }

  /** A pattern that names a folder stands for all in it. */
  private static String regex(String pattern) {
    return TOKEN
            .matcher(pattern.replaceAll("^\\.?/|/$", ""))
            .replaceAll(token -> Matcher.quoteReplacement(translate(token.group())))
        + "(?:/.*)?";
  }

  private static String translate(String token) {
    if (token.startsWith("**")) {
      return token.endsWith("/") ? "(?:.*/)?" : ".*";
    }
    return switch (token) {
      case "*" -> "[^/]*";
      case "?" -> "[^/]";
      default -> Pattern.quote(token);
    };
  }
}
