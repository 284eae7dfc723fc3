package dev.turnfmt.formatters.builtin.calls;

import dev.turnfmt.commands.syntax.Glob;
import dev.turnfmt.formatters.builtin.scope.FileSet;
import dev.turnfmt.formatters.builtin.scope.Globs;
import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files that one call reaches, in the terms of a config.
 *
 * @param globs from the project root
 * @param members those that exist
 */
record Reach(Call call, List<String> keys, List<String> globs, List<String> members) {
  private static final Pattern SHELL_SCRIPT = Pattern.compile("#!.*[/ ](ba)?sh\\b");

  /**
   * Works it out.
   *
   * @param usualKeys the types that the tool takes here unless a call says otherwise
   * @param only what the tool's own config narrows it to
   */
  static Reach of(Call call, List<String> usualKeys, Optional<FileSet> only, Tree tree) {
    FileSet given = call.files().orElse(FileSet.folder(call.folder()));
    FileSet files = only.map(given::and).orElse(given);
    List<String> scripts = scriptNames(call, files, tree);
    Stream<String> types =
        Stream.of(usualKeys, call.tool().keysIfPresent(), call.tool().keysIfNamed())
            .flatMap(List::stream)
            .filter(key -> call.keys().isEmpty() || call.keys().contains(key));
    List<String> possible = Stream.concat(types, scripts.stream()).distinct().toList();
    List<String> existing = tree.under("", possible);
    List<String> globs = files.spell(existing);
    List<String> members = existing.stream().filter(files::contains).toList();
    List<String> suffixes =
        globs.stream()
            .flatMap(glob -> Globs.expanded(glob).stream())
            .map(Reach::suffix)
            .distinct()
            .toList();
    List<String> keys =
        possible.stream()
            .filter(
                key ->
                    scripts.contains(key)
                        || suffixes.stream().anyMatch(suffix -> names(suffix, key))
                        || (suffixes.contains("")
                            && (usualKeys.contains(key)
                                || (call.keys().contains(key) && isFitByName(call, key, members))
                                || (call.tool().keysIfPresent().contains(key)
                                    && has(members, key)))))
            .toList();
    return new Reach(
        call, keys, globs, members.stream().filter(file -> Tree.hasKey(file, keys)).toList());
  }

  /** A shell script without a suffix can only have its name as its key. */
  private static List<String> scriptNames(Call call, FileSet files, Tree tree) {
    boolean takesScripts =
        call.tool().usualKeys().contains(".sh")
            && call.files().isPresent()
            && (call.keys().isEmpty() || call.keys().contains(".sh"));
    return !takesScripts
        ? List.of()
        : tree.named("[^.]+").stream()
            .filter(files.test().and(call.exclude().test().negate()))
            .filter(file -> SHELL_SCRIPT.matcher(tree.text(file)).lookingAt())
            .map(Tree::nameOf)
            .distinct()
            // As a key, a bare name stands for that suffix too.
            .filter(name -> tree.under("", List.of("." + name)).isEmpty())
            .toList();
  }

  /** One tag stands for many rare suffixes, which would clutter the config. Notebooks have one. */
  private static boolean isFitByName(Call call, String key, List<String> members) {
    return has(members, key) || (key.equals(".ipynb") && call.keys().contains(key));
  }

  private static boolean has(List<String> files, String key) {
    return files.stream().anyMatch(file -> Tree.hasKey(file, List.of(key)));
  }

  /** Returns the pattern of the suffix that a glob asks for, which is empty if any will do. */
  private static String suffix(String glob) {
    String name = Tree.nameOf(glob);
    int dot = name.lastIndexOf('.');
    return dot <= 0 || name.endsWith(".*") ? "" : name.substring(dot);
  }

  private static boolean names(String suffix, String key) {
    return !suffix.isEmpty() && FileSet.of(List.of("*" + suffix)).contains("x" + key);
  }

  /** Says whether a glob is of any use to a tool with these keys and these files. */
  static boolean mayCover(String glob, List<String> keys, List<String> files) {
    return Globs.expanded(glob).stream()
            .map(Reach::suffix)
            .anyMatch(it -> it.isEmpty() || keys.stream().anyMatch(key -> names(it, key)))
        || files.stream().anyMatch(FileSet.of(List.of(glob)).test());
  }

  /** Says whether it takes every file of its types in a folder, so that keys alone can say it. */
  boolean isAllOf(String folder) {
    List<String> patterns = globs.stream().flatMap(glob -> Globs.expanded(glob).stream()).toList();
    return patterns.contains(Globs.within(folder, "**"))
        || keys.stream()
            .map(key -> Globs.within(folder, "**/" + (key.startsWith(".") ? "*" : "") + key))
            .allMatch(patterns::contains);
  }

  /** Says whether every glob lies in a folder. */
  boolean staysIn(String folder) {
    return globs.stream()
        .allMatch(glob -> Tree.isIn(folder, Tree.join("", Glob.of(glob).fixedDirectory())));
  }

  /** Returns its globs with its types in them, for an entry that takes other types too. */
  Stream<String> globsAmong(List<String> allKeys) {
    if (keys.containsAll(allKeys)) {
      return globs.stream();
    }
    String names =
        Globs.anyOf(keys.stream().map(key -> key.startsWith(".") ? "*" + key : key).toList());
    return globs.stream()
        .map(
            glob ->
                Globs.expanded(glob).stream().allMatch(it -> suffix(it).isEmpty())
                    ? Globs.within("", glob.replaceFirst("(^|/)\\*\\*$", "") + "/**/" + names)
                    : glob);
  }
}
