package dev.turnfmt.formatters.builtin.embedded.pins;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.commands.builds.GradleFiles;
import dev.turnfmt.commands.builds.GradleProject;
import dev.turnfmt.commands.builds.GradleValues;
import dev.turnfmt.commands.builds.Script;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a Gradle build says of formatters. Shared logic is taken to apply to every project. */
final class GradleBuild {
  private static final List<String> SETTINGS =
      List.of(
          "style",
          "reflowLongStrings",
          "reorderImports",
          "formatJavadoc",
          "maxWidth",
          "blockIndent",
          "continuationIndent",
          "removeUnusedImports",
          "editorConfigOverride",
          "manageTrailingCommas",
          "trailingCommaManagementStrategy");

  /** A build that names no files formats its source sets. */
  private static final List<String> OUTSIDE_SOURCE_SETS =
      List.of("**/src/*/resources", "build", "*.gradle.kts", "buildSrc");

  private static final List<String> EVERYTHING = List.of("**");

  private final GradleProject project;
  private final GradleFiles files;
  private final GradleValues values;

  GradleBuild(GradleProject project) {
    this.project = project;
    files = project.files();
    values = project.values();
  }

  List<Pin> pins(Product product) {
    List<Pin> pins = new ArrayList<>();
    if (!product.spotlessStep.isEmpty()) {
      project
          .spotlessSteps(product.spotlessStep)
          .forEach(step -> pins.add(spotlessStep(product, step)));
    }
    List<Plugin> own =
        switch (product) {
          case PALANTIR -> List.of(Plugin.PALANTIR_GRADLE);
          case SPRING -> List.of(Plugin.SPRING_GRADLE);
          case KTFMT -> List.of(Plugin.KTFMT_GRADLE);
          case KTLINT -> List.of(Plugin.KTLINT_GRADLE, Plugin.KOTLINTER);
          case GOOGLE -> List.of();
        };
    own.forEach(plugin -> ownPlugin(product, plugin).ifPresent(pins::add));
    return pins;
  }

  private Pin spotlessStep(Product product, GradleProject.Step step) {
    Script block = step.script().blockAround(step.start());
    Map<String, String> settings = settings(step.call());
    step.version().ifPresent(version -> settings.put("version", version));
    step.script()
        .restOfBlock(step.start())
        .find("\\b\\w++")
        .forEach(name -> OtherSteps.noteLater(name.group(), settings));
    block
        .arguments("toggleOffOn")
        .map(texts -> texts.stream().map(values::of).toList())
        .ifPresent(
            texts ->
                OtherSteps.noteToggle(
                    texts.stream().findFirst(), texts.stream().skip(1).findFirst(), settings));
    Plugin plugin = Plugin.SPOTLESS_GRADLE;
    return new Pin(
        product,
        plugin,
        project.version(plugin.inBuild),
        step.file(),
        scope(step.file(), block),
        settings);
  }

  private Scope scope(Path file, Script block) {
    List<Path> bases =
        files.folders().stream()
            .filter(
                it -> it.equals(file.getParent()) || (it.equals(files.project()) && reaches(file)))
            .toList();
    List<Script> blocks = Stream.concat(refinements(file, block), Stream.of(block)).toList();
    return new GradleTargets(blocks, values, bases.contains(files.root()))
        .scope(bases, reaches(file) ? OUTSIDE_SOURCE_SETS : EVERYTHING);
  }

  /** Returns the blocks in which the project narrows a section that another script has set up. */
  private Stream<Script> refinements(Path file, Script block) {
    return files.scripts().entrySet().stream()
        .filter(it -> !it.getKey().equals(file) && files.project().equals(it.getKey().getParent()))
        .map(Map.Entry::getValue)
        .filter(script -> script.find("(?i)spotless").findAny().isPresent())
        .flatMap(
            script ->
                script
                    .find("\\btarget(Exclude\\w*)?\\b")
                    .map(call -> script.blockAround(call.start())))
        .filter(other -> other.blockName().equals(block.blockName()))
        .distinct();
  }

  /**
   * Says whether a script may configure this project. That of a project above it has to say so, and
   * the one that builds the shared logic never does.
   */
  private boolean reaches(Path file) {
    boolean isBuild = String.valueOf(file.getFileName()).matches("build\\.gradle(\\.kts)?");
    if (isBuild && !files.folders().contains(file.getParent())) {
      return false;
    }
    boolean isOuter = isBuild && !files.project().equals(file.getParent());
    return !isOuter
        || requireNonNull(files.scripts().get(file))
            .find("\\b(subprojects|allprojects|childProjects)\\b|\\bconfigure\\s*\\(")
            .findAny()
            .isPresent();
  }

  private Optional<Pin> ownPlugin(Product product, Plugin plugin) {
    Map<String, String> settings = new HashMap<>();
    for (Script script : files.scripts().values()) {
      script
          .find("\\b(?:ktfmt|KtfmtExtension)(?:>|>\\(\\))?(?=\\s*\\{|\\.\\w+Style)")
          .filter(any -> product == Product.KTFMT)
          .map(block -> settings(script.chain(block.start(), block.end())))
          .forEach(found -> found.forEach(settings::putIfAbsent));
    }
    List<String> excludes = new ArrayList<>(OUTSIDE_SOURCE_SETS);
    if (product.isForKotlin()) {
      excludes.remove("*.gradle.kts");
    }
    return project
        .scriptsUsing(plugin.inBuild.module(), plugin.inBuild.gradleId())
        .min(Comparator.comparing(file -> !reaches(file)))
        .map(
            file -> {
              Scope scope =
                  new Scope(
                      List.of(files.project()),
                      List.of(),
                      reaches(file) ? excludes : EVERYTHING,
                      false);
              return new Pin(
                  product, plugin, project.version(plugin.inBuild), file, scope, settings);
            });
  }

  private Map<String, String> settings(Script call) {
    Map<String, String> settings = new HashMap<>();
    for (String name : SETTINGS) {
      call.arguments("(?i:(?:set)?" + name + ")")
          .map(arguments -> arguments.isEmpty() ? "true" : arguments.get(0))
          .map(it -> name.endsWith("Strategy") ? it.replaceFirst(".*\\.", "") : values.of(it))
          .ifPresent(value -> settings.put(name, value));
    }
    call.find("\\b(?!set)(?:(\\w+)Style|(aosp))\\s*\\(")
        .forEach(it -> settings.put("style", it.group(1) == null ? it.group(2) : it.group(1)));
    call.find("\\bskipJavadocFormatting\\b").forEach(any -> settings.put("formatJavadoc", "false"));
    return settings;
  }
}
