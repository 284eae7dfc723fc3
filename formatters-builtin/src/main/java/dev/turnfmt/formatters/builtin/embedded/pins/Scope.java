package dev.turnfmt.formatters.builtin.embedded.pins;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files that a build gives to a formatter, as Ant patterns.
 *
 * @param bases the folders from which the patterns may be meant
 * @param includes none if the build does not say
 * @param isWritten whether the build names them, rather than leave that to its plugin
 * @param sparedTexts a file that holds one of these is left out
 * @param unread a setting that narrows them in a way that could not be worked out
 */
public record Scope(
    List<Path> bases,
    List<String> includes,
    List<String> excludes,
    boolean isWritten,
    List<String> sparedTexts,
    Optional<String> unread) {
  private static final Pattern TOKEN = Pattern.compile("(?:\\*\\*/)++|\\*\\*++|[*?]|[^*?]++");

  Scope(List<Path> bases, List<String> includes, List<String> excludes, boolean isWritten) {
    this(bases, includes, excludes, isWritten, List.of(), Optional.empty());
  }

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
