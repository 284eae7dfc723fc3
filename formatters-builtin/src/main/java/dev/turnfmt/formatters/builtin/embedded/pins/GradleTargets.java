package dev.turnfmt.formatters.builtin.embedded.pins;

import dev.turnfmt.commands.builds.GradleValues;
import dev.turnfmt.commands.builds.Script;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that one section of Spotless in a Gradle build names. */
final class GradleTargets {
  private static final Pattern COLLECTION =
      Pattern.compile(
          "(?s)\\*?(?:\\[(.*)]|(?:project\\.)?(?:listOf|setOf|arrayOf|files?)\\((.*)\\))");
  private static final Pattern TREE = Pattern.compile("(?s)(?:\\w+\\.)?fileTree\\s*\\(.*");
  private static final Pattern NAMED_ARGUMENT =
      Pattern.compile("(?s)(dir|include|exclude)s?\\s*:\\s*(.*)");
  private static final String BUILD_FOLDER = "(?:\\w+\\.)*(?:buildDir|layout\\.buildDirectory)\\b";
  private static final String OWN_FOLDER = "(?:project\\.)?projectDir";
  private static final String ROOT_FOLDER =
      "(?:(?:project\\.)?rootDir|rootProject\\.(?:root|project)Dir)";

  private final List<Script> blocks;
  private final GradleValues values;
  private final String baseFolder;
  private final List<String> includes = new ArrayList<>();
  private final List<String> excludes = new ArrayList<>();
  private final List<String> unread = new ArrayList<>();

  /**
   * @param blocks those that configure the section, each before those that it overrides
   * @param isAtRoot whether patterns are matched from the root project's folder too
   */
  GradleTargets(List<Script> blocks, GradleValues values, boolean isAtRoot) {
    this.blocks = blocks;
    this.values = values;
    baseFolder = isAtRoot ? "(?:" + OWN_FOLDER + "|" + ROOT_FOLDER + ")" : OWN_FOLDER;
  }

  /**
   * Reads the blocks.
   *
   * @param outsideSourceSets what is left out unless they name the files
   */
  Scope scope(List<Path> bases, List<String> outsideSourceSets) {
    List<String> targets =
        blocks.stream().flatMap(block -> block.allArguments("target")).findFirst().stream()
            .flatMap(List::stream)
            .filter(target -> !target.contains("sourceSets"))
            .toList();
    targets.forEach(target -> add(target, "", includes));
    calls("targetExclude").forEach(target -> add(target, "", excludes));
    if (targets.isEmpty() && blocks.get(0).code().contains("kotlinGradle")) {
      includes.add("*.gradle.kts");
    } else if (targets.isEmpty()) {
      excludes.addAll(outsideSourceSets);
    }
    List<String> spared = new ArrayList<>();
    calls("targetExcludeIfContentContains")
        .forEach(text -> values.known(text).ifPresentOrElse(spared::add, () -> unread.add(text)));
    calls("targetExcludeIfContentContainsRegex").forEach(unread::add);
    return new Scope(
        bases, includes, excludes, !targets.isEmpty(), spared, unread.stream().findFirst());
  }

  private Stream<String> calls(String name) {
    return blocks.stream().flatMap(block -> block.allArguments(name)).flatMap(List::stream);
  }

  private void add(String expression, String folder, List<String> patterns) {
    Matcher collection = COLLECTION.matcher(expression);
    if (collection.matches()) {
      String members = collection.group(collection.group(1) == null ? 2 : 1);
      Script.of("of(" + members + ")")
          .arguments("of")
          .orElse(List.of())
          .forEach(member -> add(member, folder, patterns));
    } else if (TREE.matcher(expression).matches()) {
      addTree(Script.of(expression), patterns);
    } else {
      path(expression).ifPresent(path -> patterns.add(within(folder, path)));
    }
  }

  private void addTree(Script tree, List<String> patterns) {
    List<String> arguments = tree.arguments("fileTree").orElse(List.of());
    String folder =
        Stream.concat(
                named(arguments, "dir"),
                arguments.stream().filter(it -> !NAMED_ARGUMENT.matcher(it).matches()))
            .findFirst()
            .flatMap(this::path)
            .orElse("");
    int before = patterns.size();
    filters(tree, arguments, "include").forEach(it -> add(it, folder, patterns));
    if (patterns.size() == before) {
      patterns.add(within(folder, "**"));
    }
    // In a tree that is left out, this spares more files than the build does, which harms none.
    filters(tree, arguments, "exclude").forEach(it -> add(it, folder, excludes));
  }

  private static Stream<String> filters(Script tree, List<String> arguments, String name) {
    return Stream.concat(named(arguments, name), tree.allArguments(name).flatMap(List::stream));
  }

  private static Stream<String> named(List<String> arguments, String name) {
    return arguments.stream()
        .map(NAMED_ARGUMENT::matcher)
        .filter(it -> it.matches() && it.group(1).equals(name))
        .map(it -> it.group(2));
  }

  /** Returns a path or pattern from the project's folder, or else notes that it is unread. */
  private Optional<String> path(String expression) {
    if (expression.matches("(?s)" + BUILD_FOLDER + ".*")) {
      return Optional.of("build");
    }
    if (expression.matches(baseFolder)) {
      return Optional.of("");
    }
    Optional<String> known =
        values.known(
            expression
                .replaceFirst("\\$(" + BUILD_FOLDER + "|\\{" + BUILD_FOLDER + ".*?})", "build")
                .replaceFirst("\\$(" + baseFolder + "\\b|\\{" + baseFolder + "})/?", ""));
    if (known.isEmpty()) {
      unread.add(expression);
    }
    return known;
  }

  private static String within(String folder, String pattern) {
    return folder.matches("\\.?/?") ? pattern : folder.replaceFirst("/?$", "/") + pattern;
  }
}
