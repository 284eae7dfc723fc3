package dev.turnfmt.formatters.builtin.scope;

import static java.util.stream.Collectors.toSet;

import dev.turnfmt.commands.syntax.Glob;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Files as some tool's setting names them. No translation into turnfmt's globs is trusted: each is
 * checked against the setting itself on the files that exist.
 *
 * @param guesses globs from the project root that probably say the same
 * @param test the setting itself
 */
public record FileSet(List<String> guesses, Predicate<String> test) {
  public static final FileSet NONE = new FileSet(List.of(), file -> false);

  /** Returns what some of turnfmt's own globs cover. */
  public static FileSet of(List<String> globs) {
    List<Glob> valid = globs.stream().flatMap(glob -> compile(glob).stream()).toList();
    return new FileSet(
        valid.stream().map(Glob::toString).toList(),
        file -> valid.stream().anyMatch(glob -> glob.covers(file)));
  }

  /** Returns a set that no glob is known for. */
  public static FileSet where(Predicate<String> test) {
    return new FileSet(List.of(), test);
  }

  public static FileSet folder(String folder) {
    return new FileSet(List.of(Globs.within(folder, "**")), file -> Tree.isIn(folder, file));
  }

  public static FileSet union(Stream<FileSet> sets) {
    List<FileSet> all = sets.toList();
    return new FileSet(
        all.stream().flatMap(set -> set.guesses.stream()).distinct().toList(),
        file -> all.stream().anyMatch(set -> set.contains(file)));
  }

  public FileSet or(FileSet other) {
    return union(Stream.of(this, other));
  }

  /** Returns those that pass a test too. A guess that is then too wide is dropped when spelt. */
  public FileSet and(Predicate<String> also) {
    return new FileSet(guesses, test.and(also));
  }

  /** Returns the files that are in both. */
  public FileSet and(FileSet other) {
    List<String> common =
        guesses.stream()
            .flatMap(one -> other.guesses.stream().flatMap(two -> Globs.inBoth(one, two)))
            .distinct()
            .toList();
    return new FileSet(common.isEmpty() ? or(other).guesses : common, test.and(other.test));
  }

  public boolean contains(String file) {
    return test.test(file);
  }

  /** Returns the set with only the guesses that cover one of some files. */
  public FileSet usefulFor(List<String> files) {
    return new FileSet(
        guesses.stream().filter(guess -> files.stream().anyMatch(covering(guess))).toList(), test);
  }

  /**
   * Returns globs that cover just the members among some files: the guesses that hold, and for the
   * members left the widest folders that have nothing else.
   */
  public List<String> spell(List<String> files) {
    List<String> members = new ArrayList<>();
    List<String> others = new ArrayList<>();
    files.forEach(file -> (contains(file) ? members : others).add(file));
    Set<String> globs = new LinkedHashSet<>();
    for (String guess : guesses) {
      Predicate<String> covered = covering(guess);
      if (others.stream().noneMatch(covered)) {
        globs.add(guess);
        members.removeIf(covered);
      }
    }
    Set<String> mixed = others.stream().flatMap(Tree::upward).collect(toSet());
    for (String member : members) {
      String widest =
          Tree.upward(member)
              .filter(path -> !path.isEmpty() && !mixed.contains(path))
              .reduce(member, (inner, outer) -> outer);
      globs.add(widest.equals(member) ? Globs.exactly(member) : Globs.within(widest, "**"));
    }
    return withoutRepeats(List.copyOf(globs));
  }

  /** Returns globs less those that lie in a folder that another takes whole. */
  public static List<String> withoutRepeats(List<String> globs) {
    List<String> folders =
        globs.stream()
            .filter(it -> it.endsWith("/**"))
            .map(it -> it.replaceFirst("\\*\\*$", ""))
            .toList();
    return globs.stream()
        .distinct()
        .filter(
            glob ->
                folders.stream().noneMatch(it -> glob.startsWith(it) && !glob.equals(it + "**")))
        .toList();
  }

  private static Predicate<String> covering(String guess) {
    return compile(guess).<Predicate<String>>map(glob -> glob::covers).orElse(file -> false);
  }

  private static Optional<Glob> compile(String glob) {
    try {
      return Optional.of(Glob.of(glob));
    } catch (IllegalArgumentException malformed) {
      return Optional.empty();
    }
  }
}
