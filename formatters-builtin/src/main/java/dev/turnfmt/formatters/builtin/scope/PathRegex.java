package dev.turnfmt.formatters.builtin.scope;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads a regular expression that is searched for in paths, as pre-commit's and black's are. */
public final class PathRegex {
  private static final int MAX_GLOBS = 200;
  private static final int MAX_NESTING = 20;
  private static final Pattern ATOM =
      Pattern.compile(
          "(?<any>\\.[*+]\\??)|(?<name>(?:\\[\\^/]|\\\\[wd]|\\[[^]]+])[*+])|(?<set>\\[[^]\\\\]+])"
              + "|\\\\(?<escaped>\\W)|(?<plain>[^\\\\\\[{*+?])");

  /** Stand-ins for the anchors while a glob is put together. */
  private static final String START = "\u0002";

  private static final String END = "\u0003";

  private final String regex;
  private int at;
  private int nesting;

  private PathRegex(String regex) {
    this.regex = regex;
  }

  /** Returns the files under a folder whose path from there has a match, if Java can read it. */
  public static Optional<FileSet> search(String folder, String regex) {
    return search(folder, regex, "", "");
  }

  /** As black searches: in paths that start with a slash, in folders' too, and verbosely. */
  public static Optional<FileSet> searchRooted(String folder, String regex) {
    return search(folder, (regex.contains("\n") ? "(?x)" : "") + regex, "/", "/");
  }

  private static Optional<FileSet> search(
      String folder, String regex, String beforePath, String afterFolder) {
    String compact =
        regex.strip().startsWith("(?x")
            ? regex.replaceAll("(?<!\\\\)(#.*|\\s)", "").replaceAll("\\(\\?x\\)|(?<=\\(\\?)x", "")
            : regex.strip();
    try {
      Predicate<String> found = Pattern.compile(compact.replace("(?P<", "(?<")).asPredicate();
      int start = folder.isEmpty() ? 0 : folder.length() + 1;
      Predicate<String> test =
          file -> {
            String path = beforePath + file.substring(start);
            return found.test(path)
                || (!afterFolder.isEmpty()
                    && Tree.upward(Tree.folderOf(path)).anyMatch(it -> found.test(it + "/")));
          };
      return Optional.of(
          new FileSet(
              guesses(folder, compact), file -> Tree.isIn(folder, file) && test.test(file)));
    } catch (PatternSyntaxException e) {
      return Optional.empty();
    }
  }

  private static List<String> guesses(String folder, String regex) {
    return new PathRegex(regex)
        .alternatives().stream()
            .map(PathRegex::finished)
            .filter(glob -> !glob.contains(START) && !glob.contains(END))
            .map(glob -> Globs.within(folder, glob))
            .distinct()
            .toList();
  }

  /** An end that is not anchored is taken for that of a name, unless it reads like a suffix. */
  private static String finished(String raw) {
    boolean isSuffix = raw.startsWith(".") || raw.matches("[_-][^/]*|[^/*][^/]*" + END);
    String glob = raw.startsWith(START) ? raw.substring(1) : (isSuffix ? "**/*" : "**/") + raw;
    return glob.replaceFirst("/" + END + "?$", "/**")
        .replaceFirst(END + "$", "")
        .replaceAll("\\*{3,}", "**")
        .replaceAll("(?<=[^/])\\*\\*", "*/**")
        .replaceAll("\\*\\*(?=[^/])", "**/*")
        .replaceAll("(\\*\\*/+)+(\\*/\\*\\*/)?", "**/")
        .replaceFirst("(?<=[^/])\\*/\\*\\*$", "*");
  }

  /** Returns nothing for a branch that no glob can say. */
  private List<String> alternatives() {
    List<String> all = new ArrayList<>(sequence());
    while (take("|")) {
      all.addAll(sequence());
    }
    return all;
  }

  private List<String> sequence() {
    List<String> heads = List.of("");
    while (at < regex.length() && "|)".indexOf(regex.charAt(at)) < 0) {
      List<String> tails = new ArrayList<>(atom());
      if (take("?")) {
        tails.add("");
      }
      heads =
          heads.stream()
              .flatMap(head -> tails.stream().map(tail -> head + tail))
              .limit(MAX_GLOBS)
              .toList();
    }
    return heads;
  }

  private List<String> atom() {
    if (nesting < MAX_NESTING && take("(")) {
      boolean isPlain = take("?:") || !take("?");
      nesting++;
      List<String> choices = alternatives();
      nesting--;
      return take(")") && isPlain ? choices : List.of();
    }
    Matcher atom = ATOM.matcher(regex).region(at, regex.length());
    if (!atom.lookingAt()) {
      at++;
      return List.of();
    }
    at = atom.end();
    if (atom.group("plain") != null) {
      return List.of(Globs.escaped(atom.group()).replace("^", START).replace("$", END));
    }
    if (atom.group("escaped") != null) {
      return List.of(Globs.escaped(atom.group("escaped")));
    }
    return List.of(
        atom.group("any") != null ? "**" : atom.group("set") != null ? atom.group() : "*");
  }

  private boolean take(String text) {
    boolean isNext = regex.startsWith(text, at);
    at += isNext ? text.length() : 0;
    return isNext;
  }
}
