package dev.turnfmt.commands.builds;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.commands.jars.Artifact;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The plugins, dependencies and Spotless steps of a Gradle project. Its build is a program, and
 * none of it is run: the usual spellings are read as text.
 */
public record GradleProject(GradleFiles files, GradleValues values) {
  /**
   * One use of a Spotless step.
   *
   * @param start where its name stands in the script
   * @param call the name with all that is chained to it
   * @param version as it is written, if it could not be worked out
   */
  public record Step(Path file, Script script, int start, Script call, Optional<String> version) {}

  public static Optional<GradleProject> read(Path folder) {
    return Optional.of(folder)
        .filter(GradleFiles::isProject)
        .map(GradleFiles::of)
        .map(files -> new GradleProject(files, new GradleValues(files)));
  }

  public List<Step> spotlessSteps(String name) {
    List<Step> steps = new ArrayList<>();
    files
        .scripts()
        .forEach(
            (file, script) ->
                script
                    .find("(?<!fun )\\b" + name + "(?=\\s*\\()")
                    .forEach(
                        found -> {
                          Script call = script.chain(found.start(), found.end());
                          steps.add(
                              new Step(file, script, found.start(), call, argument(call, name)));
                        }));
    return steps;
  }

  private Optional<String> argument(Script call, String name) {
    return call.arguments(name).orElse(List.of()).stream()
        .reduce((earlier, later) -> later)
        .map(values::of);
  }

  /** Returns the scripts that use a plugin or a dependency, by any of its ids and modules. */
  public Stream<Path> scriptsUsing(String... names) {
    String coordinates = pattern(names);
    List<String> spellings =
        new ArrayList<>(List.of("['\"]" + coordinates + "(?:['\"]|:[\\d$'\"])"));
    values
        .catalog()
        .entriesFor(coordinates)
        .forEach(it -> spellings.add(Pattern.quote(it.getKey()) + "\\b"));
    Pattern mention = Pattern.compile(String.join("|", spellings));
    return files.scripts().entrySet().stream()
        .filter(script -> uses(script.getValue(), mention))
        .map(Map.Entry::getKey);
  }

  private static boolean uses(Script script, Pattern mention) {
    return script
        .text()
        .lines()
        .filter(line -> !line.matches(".*apply\\W+false.*"))
        .anyMatch(line -> mention.matcher(line).find());
  }

  /** Returns the empty string if the build does not show it. */
  public String version(BuildPlugin plugin) {
    return version(plugin.module(), plugin.gradleId());
  }

  /** Returns a version from a declaration, a class path or the catalog, or the empty string. */
  String version(String... names) {
    String coordinates = pattern(names);
    Pattern declaration =
        Pattern.compile(
            "['\"]%1$s['\"]\\)?\\s*\\.?version\\s*\\(?('[^']*'|\"[^\"]*\"|[\\w.]+(?:\\([^()]*\\))?)"
                    .formatted(coordinates)
                + "|['\"]%1$s:(?=[\\d$])((?:\\$\\{[^}]*}|[^'\":@])++)".formatted(coordinates));
    return Stream.concat(
            files.scripts().values().stream()
                .flatMap(script -> declaration.matcher(script.text()).results())
                .map(it -> values.of(it.group(1) == null ? '"' + it.group(2) + '"' : it.group(1))),
            values.catalog().entriesFor(coordinates).stream().map(Map.Entry::getValue))
        .filter(version -> !version.isEmpty())
        .min(Comparator.comparing(version -> !Artifact.isVersion(version)))
        .orElse("");
  }

  /** A plugin's id also stands for the module of its marker. */
  private static String pattern(String... names) {
    return Stream.of(names)
        .map(
            it ->
                it.contains(":")
                    ? "\\Q" + it + "\\E"
                    : "\\Q%s\\E(?::\\Q%1$s.gradle.plugin\\E)?".formatted(it))
        .collect(joining("|", "(?:", ")"));
  }
}
