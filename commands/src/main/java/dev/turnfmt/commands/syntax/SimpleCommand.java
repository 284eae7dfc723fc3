package dev.turnfmt.commands.syntax;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.commands.syntax.ShellLexer.Token;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One program with its arguments, less any keywords, assignments and wrappers such as {@code env}
 * before it.
 *
 * @param directory where it runs, unless an earlier {@code cd} makes that unknowable
 * @param outputs the targets of its {@code >} and {@code >>}
 */
public record SimpleCommand(List<Token> words, List<Token> outputs, Optional<Path> directory) {
  /** Without limits, each {@code cd} of a line would make all later paths dearer. */
  private static final int MAX_PATH_LENGTH = 4096;

  private static final int MAX_PATH_DEPTH = 100;
  private static final Set<String> GIT_OPTIONS_WITH_VALUE =
      Set.of("-c", "-C", "--git-dir", "--work-tree", "--namespace", "--config-env");

  public String program() {
    return words.isEmpty() ? "" : baseName(words.get(0));
  }

  public static String baseName(Token word) {
    return word.text().substring(word.text().lastIndexOf('/') + 1);
  }

  public List<Token> arguments() {
    return words.isEmpty() ? words : words.subList(1, words.size());
  }

  /** Returns what follows git's own options, or the empty string for another program. */
  public String gitSubcommand() {
    for (int at = 1; program().equals("git") && at < words.size(); at++) {
      String word = words.get(at).text();
      if (!word.startsWith("-")) {
        return word;
      }
      at += GIT_OPTIONS_WITH_VALUE.contains(word) ? 1 : 0;
    }
    return "";
  }

  /** Says whether it is {@code git checkout -b NAME} or its like, which touches no file. */
  public boolean onlyStartsABranch() {
    return Set.of("checkout", "switch").contains(gitSubcommand())
        && words.get(words.size() - 2).text().matches("-q?[bBcC]");
  }

  public boolean startsWith(String prefix) {
    return (words.stream().map(Token::text).collect(joining(" ")) + " ")
        .startsWith(prefix.strip().replaceAll("\\s+", " ") + " ");
  }

  /** Returns the path that a word names, if that can be known and is within the limits. */
  public Optional<Path> resolve(String word, Path home) {
    return Optional.of(word)
        .filter(text -> text.length() <= MAX_PATH_LENGTH)
        .flatMap(text -> locate(text, home))
        .filter(path -> path.toString().length() <= MAX_PATH_LENGTH)
        .filter(path -> path.getNameCount() <= MAX_PATH_DEPTH);
  }

  private Optional<Path> locate(String word, Path home) {
    try {
      if (word.equals("~") || word.startsWith("~/")) {
        return Optional.of(Path.of(home + word.substring(1)));
      }
      return word.startsWith("/")
          ? Optional.of(Path.of(word))
          : directory.map(base -> base.resolve(word).normalize());
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
