package dev.turnfmt.formatters.builtin.calls;

import dev.turnfmt.commands.syntax.ShellLexer.Kind;
import dev.turnfmt.commands.syntax.ShellLexer.Token;
import dev.turnfmt.commands.syntax.SimpleCommand;
import dev.turnfmt.formatters.builtin.scope.FileSet;
import dev.turnfmt.formatters.builtin.scope.Globs;
import dev.turnfmt.formatters.builtin.scope.PathRegex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the commands that list files for another: {@code find}, git's, and {@code grep} on them.
 */
final class Listings {
  /** What a pipeline has listed so far. */
  record Listing(FileSet files, FileSet exclude) {}

  private Listings() {}

  static boolean isOne(SimpleCommand command) {
    return command.program().matches("find|e?grep")
        || command.gitSubcommand().matches("ls-files|diff")
        || (command.program().equals("shfmt") && words(command).contains("-f"));
  }

  static Optional<Listing> after(Optional<Listing> before, SimpleCommand command, String folder) {
    return switch (command.program()) {
      case "find" -> Optional.of(found(command, folder));
      case "git" -> Optional.of(tracked(command, folder));
      case "shfmt" -> Optional.of(new Listing(FileSet.folder(folder), FileSet.NONE));
      default -> before.map(listing -> filtered(listing, words(command), folder));
    };
  }

  /** Takes the tests for what they nearly always are: names to list, and paths to leave out. */
  private static Listing found(SimpleCommand find, String folder) {
    List<String> words = words(find).stream().takeWhile(word -> !word.equals("-exec")).toList();
    List<String> starts =
        find.arguments().stream()
            .dropWhile(word -> word.text().matches("-[EHLP]"))
            .takeWhile(word -> !word.text().matches("[-(!].*"))
            .map(
                word ->
                    word.kind() == Kind.DYNAMIC
                        ? word.text().replaceFirst("^[^/]*", ".")
                        : word.text())
            .toList();
    List<String> names = new ArrayList<>();
    List<FileSet> patterns = new ArrayList<>();
    List<FileSet> excluded = new ArrayList<>();
    int lastPrune = words.lastIndexOf("-prune");
    int negatedUntil = -1;
    for (int at = 0; at + 1 < words.size(); at++) {
      String value = words.get(at + 1);
      if (words.get(at).matches("!|-not")) {
        negatedUntil =
            value.equals("(") ? at + words.subList(at, words.size()).indexOf(")") : at + 1;
      }
      boolean isNegated = at <= negatedUntil || at < lastPrune;
      if (words.get(at).matches("-i?name") && !isNegated) {
        names.add(value);
      } else if (words.get(at).matches("-i?(name|path|wholename)") && isNegated) {
        String glob = value.replaceFirst("^\\*/", "**/").replaceFirst("/\\*$", "/**");
        excluded.add(FileSet.of(List.of(Globs.floating(folder, glob))));
      } else if (words.get(at).matches("-i?regex")) {
        String extended = value.replaceAll("\\\\([(|)])", "$1").replaceFirst("^\\^?\\\\?\\./", "^");
        PathRegex.search(folder, extended + "$").ifPresent((isNegated ? excluded : patterns)::add);
      }
    }
    List<String> below = below(words, names);
    FileSet files =
        FileSet.of(
            (starts.isEmpty() ? Stream.of(".") : starts.stream())
                .flatMap(start -> below.stream().map(it -> Globs.within(folder, start + it)))
                .toList());
    return new Listing(
        patterns.isEmpty() ? files : files.and(FileSet.union(patterns.stream())),
        FileSet.union(excluded.stream()));
  }

  /** Returns the globs for what is listed under a starting point. */
  private static List<String> below(List<String> words, List<String> names) {
    Matcher depth = Pattern.compile("-maxdepth ([1-9])\\b").matcher(String.join(" ", words));
    if (!depth.find()) {
      return List.of(names.isEmpty() ? "/**" : "/**/" + Globs.anyOf(names));
    }
    String name = names.isEmpty() ? "*.*" : Globs.anyOf(names);
    return IntStream.range(0, Integer.parseInt(depth.group(1)))
        .mapToObj(folders -> "/*".repeat(folders) + "/" + name)
        .toList();
  }

  private static Listing tracked(SimpleCommand git, String folder) {
    String start = git.gitSubcommand().equals("diff") ? "--" : "ls-files";
    List<String> specs =
        words(git).stream()
            .dropWhile(word -> !word.equals(start))
            .skip(1)
            .filter(word -> !word.startsWith("-"))
            .toList();
    String negation = ":(!:?|\\^:?|\\(exclude\\))";
    List<String> wanted = specs.stream().filter(spec -> !spec.matches(negation + ".*")).toList();
    Stream<String> unwanted =
        specs.stream()
            .filter(spec -> !wanted.contains(spec))
            .map(it -> it.replaceFirst(negation, ""));
    return new Listing(
        wanted.isEmpty() ? FileSet.folder(folder) : pathspecs(wanted.stream(), folder),
        pathspecs(unwanted, folder));
  }

  /** In git's patterns a star crosses folders. */
  private static FileSet pathspecs(Stream<String> specs, String folder) {
    return FileSet.of(
        specs
            .map(spec -> spec.replaceFirst("(^|/)(\\*\\*/)?\\*+(?=[^/]*$)", "$1**/*"))
            .map(glob -> Globs.within(folder, glob))
            .toList());
  }

  private static Listing filtered(Listing listing, List<String> words, String folder) {
    FileSet matches =
        FileSet.union(
            words.stream()
                .filter(word -> !word.startsWith("-"))
                .map(
                    regex ->
                        regex
                            .replaceAll("\\\\([(|)])", "$1")
                            .replaceAll("(\\^|\\|)?\\\\?\\./", "$1"))
                .flatMap(regex -> PathRegex.search(folder, regex).stream()));
    return words.stream().anyMatch(word -> word.matches("-\\w*v\\w*|--invert-match"))
        ? new Listing(listing.files, listing.exclude.or(matches))
        : new Listing(listing.files.and(matches), listing.exclude);
  }

  private static List<String> words(SimpleCommand command) {
    return command.arguments().stream().map(Token::text).toList();
  }
}
