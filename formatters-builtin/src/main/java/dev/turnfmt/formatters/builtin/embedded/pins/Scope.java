package dev.turnfmt.formatters.builtin.embedded.pins;

import dev.turnfmt.commands.syntax.Wildcard;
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
        .anyMatch(path -> patterns.stream().anyMatch(pattern -> compile(pattern).matches(path)));
  }

  /** A pattern that names a folder stands for all in it. */
  private static Wildcard compile(String pattern) {
    Wildcard.Builder wildcard = new Wildcard.Builder();
    for (Matcher token = TOKEN.matcher(pattern.replaceAll("^\\.?/|/$", "")); token.find(); ) {
      translate(token.group(), wildcard);
    }
    return wildcard.open().or().literal('/').anything().close().build();
  }

  private static Wildcard.Builder translate(String token, Wildcard.Builder wildcard) {
    if (token.startsWith("**")) {
      return token.endsWith("/") ? wildcard.folders() : wildcard.anything();
    }
    return switch (token) {
      case "*" -> wildcard.star();
      case "?" -> wildcard.one(any -> any != '/');
      default -> wildcard.literal(token);
    };
  }
}
