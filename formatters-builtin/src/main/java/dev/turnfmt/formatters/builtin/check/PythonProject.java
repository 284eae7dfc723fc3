package dev.turnfmt.formatters.builtin.check;

import static dev.turnfmt.formatters.builtin.lookup.ConfigFiles.folderOf;
import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Checking;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.formatters.builtin.command.Catalogue;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.lookup.ConfigFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the type checkers for Python must know of a project. */
final class PythonProject {
  static final String PYPROJECT = "pyproject.toml";

  private PythonProject() {}

  /** Returns the nearest folder with the tool's settings, or else with a Python project. */
  static Optional<Path> home(
      Path file, Context context, Predicate<Path> hasSettings, String... configs) {
    Path top = Installation.top(file, context);
    return ConfigFiles.above(file, configs)
        .filter(config -> config.startsWith(top) && hasSettings.test(config))
        .findFirst()
        .map(config -> folderOf(config))
        .or(() -> Installation.packageOf(file, List.of(PYPROJECT, "setup.py"), context))
        .or(() -> Optional.of(context.projectRoot()).filter(file::startsWith));
  }

  /** Returns the project's own interpreter, whose packages a person's check would see. */
  static Optional<Path> interpreter(Checking run) {
    List<String> places =
        Flags.words(Catalogue.VENV_BIN).stream().map(folder -> folder + "/python").toList();
    return Installation.find("python", places, run.folder().resolve(PYPROJECT), run.context())
        .filter(it -> it.isLocal() || run.context().environment("VIRTUAL_ENV").isPresent())
        .map(Installation::location);
  }

  /**
   * Insists that no finding is about a package that the project always needs. Without it, the types
   * that come from there go unchecked.
   *
   * @param unfound how the tool says that it found no module, with the first name as a group
   */
  static void requireDependencies(List<Diagnostic> findings, Pattern unfound, Checking run)
      throws ToolException {
    List<String> modules =
        findings.stream()
            .map(finding -> unfound.matcher(finding.message()))
            .filter(Matcher::lookingAt)
            .map(found -> normal(found.group(1)))
            .toList();
    Set<String> required = modules.isEmpty() ? Set.of() : required(run.folder());
    for (String module : modules) {
      if (required.contains(module)) {
        throw run.unfinished(module + " is not installed; install the project's dependencies");
      }
    }
  }

  private static Set<String> required(Path folder) {
    Stream<String> declared =
        Manifests.parse(PYPROJECT, ConfigFiles.text(folder.resolve(PYPROJECT)))
            .at("/project/dependencies")
            .valueStream()
            .map(it -> it.asString(""));
    return Stream.concat(declared, ConfigFiles.text(folder.resolve("requirements.txt")).lines())
        .filter(requirement -> !requirement.contains(";"))
        .map(requirement -> normal(requirement.split("[^\\w.-]", 2)[0]))
        .collect(toSet());
  }

  private static String normal(String name) {
    return name.toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
