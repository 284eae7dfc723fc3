package dev.turnfmt.formatters.treefmt;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What treefmt's debug log, on standard error, says of one run. */
final class TreefmtLog {
  private static final Pattern CHATTER =
      Pattern.compile(
          "(DEBU|INFO) .*|WARN no formatter for path: .*|(traversed|emitted|formatted) \\d+"
              + " files.*");
  private static final Pattern AT_WORK =
      Pattern.compile("(?m)^(ERRO formatter|traversed \\d+ files)|formatting failures detected");
  private static final Pattern OWN_ERROR = Pattern.compile("(?m)^Error: (.*)");

  private final String text;
  private final String messages;
  private final Path tree;
  private final Set<Path> unmatched;
  private final Set<Path> excluded;

  /** Reads a log, whose paths are relative to {@code root} unless it names another tree root. */
  TreefmtLog(String text, Path root) {
    this.text = text;
    messages =
        text.lines().filter(CHATTER.asMatchPredicate().negate()).collect(joining("\n")).strip();
    tree = after("INFO config: tree root: ").findFirst().map(root::resolve).orElse(root);
    unmatched = paths("WARN no formatter for path: ");
    excluded = paths("DEBU path matched global excludes: ");
  }

  /** Returns the tree root that treefmt worked from. */
  Path tree() {
    return tree;
  }

  /** Returns the outcome for a file that treefmt gave to no formatter. */
  Optional<Outcome> passedOver(Path file) {
    if (excluded.contains(file)) {
      return Optional.of(Outcome.ignored());
    }
    return unmatched.contains(file) ? Optional.of(Outcome.notMatched()) : Optional.empty();
  }

  /** Returns the config's names for the formatters whose programs are not installed. */
  List<String> missingFormatters() {
    return after("DEBU formatter command not found: ").toList();
  }

  /** Says whether treefmt got as far as the files. */
  boolean reachedFormatters() {
    return AT_WORK.matcher(text).find();
  }

  /** Returns the error, such as a broken config, that stopped treefmt before any formatter ran. */
  Optional<String> setUpError() {
    Matcher error = OWN_ERROR.matcher(text);
    return !reachedFormatters() && error.find()
        ? Optional.of(error.group(1) + "; mend treefmt's set-up")
        : Optional.empty();
  }

  /** Returns the log without its progress lines. */
  String messages() {
    return messages;
  }

  private Set<Path> paths(String prefix) {
    return after(prefix).map(name -> tree.resolve(name).normalize()).collect(toSet());
  }

  private Stream<String> after(String prefix) {
    return text.lines()
        .filter(line -> line.startsWith(prefix))
        .map(line -> line.substring(prefix.length()));
  }
}
