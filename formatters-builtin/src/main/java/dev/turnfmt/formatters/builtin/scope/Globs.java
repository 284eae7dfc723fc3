package dev.turnfmt.formatters.builtin.scope;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns other tools' globs into turnfmt's, which start at the project root. */
public final class Globs {
  private static final int MAX_EXPANSIONS = 256;
  private static final Pattern GROUP =
      Pattern.compile("([@+?*]?)\\(([^()]*\\|[^()]*)\\)|([@+?*])\\(([^()]*)\\)");
  private static final Pattern BRACES = Pattern.compile("(?<!\\\\)\\{([^{}]*)}");

  private Globs() {}

  /** Returns the glob for one path. */
  public static String exactly(String path) {
    return anchored(escaped(path));
  }

  /** Reads a glob that starts at a folder, as a shell's or npm's does. */
  public static String within(String folder, String glob) {
    String joined = Tree.join(escaped(folder), withoutGroups(glob));
    if (joined.isEmpty() || joined.matches("\\*\\*(/\\*)?")) {
      return "**";
    }
    return joined.matches("\\*\\*/[^/]+") ? joined.substring(3) : anchored(joined);
  }

  /** Reads a glob that matches at any depth unless it has a slash, as in {@code .gitignore}. */
  public static String floating(String folder, String glob) {
    String body = glob.replaceFirst("/+$", "");
    return within(
        folder, (body.contains("/") ? body : "**/" + body) + (body.equals(glob) ? "" : "/**"));
  }

  /** Reads globs of which the last to match wins, where {@code !} takes files back out. */
  public static FileSet inOrder(List<String> globs, Dialect dialect) {
    record Rule(boolean adds, FileSet files) {}
    List<Rule> rules =
        globs.stream()
            .map(
                glob ->
                    new Rule(
                        !glob.startsWith("!"),
                        FileSet.of(List.of(dialect.read(glob.replaceFirst("^!+", ""))))))
            .toList();
    FileSet added = FileSet.union(rules.stream().filter(Rule::adds).map(Rule::files));
    return added.and(
        file ->
            rules.stream()
                .filter(rule -> rule.files.contains(file))
                .reduce((earlier, later) -> later)
                .filter(Rule::adds)
                .isPresent());
  }

  /** How a tool's glob becomes turnfmt's. */
  public interface Dialect {
    String read(String glob);
  }

  /** Reads a file that is written like {@code .gitignore}. */
  public static FileSet ignoreFile(String folder, String text) {
    List<String> lines =
        text.lines().map(String::strip).filter(line -> !line.matches("|#.*")).toList();
    return inOrder(lines, glob -> floating(folder, glob));
  }

  /** Returns a glob for what two globs share, or else both, as either may be it. */
  static Stream<String> inBoth(String one, String other) {
    return inFolder(one, other)
        .or(() -> inFolder(other, one))
        .map(Stream::of)
        .orElse(Stream.of(one, other));
  }

  private static Optional<String> inFolder(String folderGlob, String glob) {
    if (!folderGlob.matches("(.*/)?\\*\\*")) {
      return Optional.empty();
    }
    if (glob.startsWith(folderGlob.substring(0, folderGlob.length() - 2))) {
      return Optional.of(glob);
    }
    boolean isSuffix = glob.matches("\\*\\.[^/]*");
    return isSuffix ? Optional.of(folderGlob + "/" + glob) : Optional.empty();
  }

  /** Returns one glob for any of some names. */
  public static String anyOf(List<String> names) {
    if (names.size() == 1) {
      return names.get(0);
    }
    String shared = names.stream().allMatch(name -> name.startsWith("*.")) ? "*." : "";
    return names.stream()
        .map(name -> name.substring(shared.length()))
        .collect(joining(",", shared + "{", "}"));
  }

  /** Returns the globs that a glob's braces stand for, or the first few hundred. */
  public static List<String> expanded(String glob) {
    List<String> done = new ArrayList<>();
    expand(glob, done);
    return done;
  }

  private static void expand(String glob, List<String> done) {
    Matcher braces = BRACES.matcher(glob);
    if (!braces.find()) {
      done.add(glob);
      return;
    }
    for (String choice : braces.group(1).split(",", -1)) {
      if (done.size() < MAX_EXPANSIONS) {
        expand(glob.substring(0, braces.start()) + choice + glob.substring(braces.end()), done);
      }
    }
  }

  /** Writes {@code @(a|b)} and {@code ?(a)} with braces. */
  private static String withoutGroups(String glob) {
    return GROUP
        .matcher(glob)
        .replaceAll(
            group -> {
              int kind = group.group(1) == null ? 3 : 1;
              String choices = group.group(kind + 1).replace('|', ',');
              boolean isOptional = group.group(kind).matches("[?*]");
              return Matcher.quoteReplacement("{" + choices + (isOptional ? ",}" : "}"));
            });
  }

  static String escaped(String path) {
    return path.replaceAll("[*?\\[\\]{}\\\\]", "\\\\$0");
  }

  private static String anchored(String glob) {
    return glob.contains("/") ? glob : "/" + glob;
  }
}
