package dev.turnfmt.formatters.builtin.embedded.pins;

import static dev.turnfmt.commands.builds.MavenModule.below;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.builds.MavenModule;
import dev.turnfmt.commands.builds.MavenModule.Element;
import dev.turnfmt.commands.jars.Caches;
import dev.turnfmt.commands.jars.Pom;
import dev.turnfmt.commands.jars.Xml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a Maven module and its parents say of formatters. */
record MavenBuild(MavenModule maven, Pom pom) {
  private static final List<String> JAVA_ROOTS = List.of("src/main/java", "src/test/java");
  private static final List<String> KOTLIN_FILES =
      List.of("src/main/kotlin/**/*.kt", "src/test/kotlin/**/*.kt");

  private static final List<String> EVERYTHING = List.of("**");

  private static final List<String> PLUGINS =
      Stream.of(Plugin.SPOTLESS_MAVEN, Plugin.SPRING_MAVEN, Plugin.FMT_MAVEN)
          .map(plugin -> plugin.inBuild.title())
          .toList();

  static List<Pin> pins(Product product, Path module, Caches caches) throws ToolException {
    return MavenModule.read(module, PLUGINS, caches)
        .map(it -> new MavenBuild(it, it.pom()).pins(product))
        .orElse(List.of());
  }

  private List<Pin> pins(Product product) {
    List<Pin> pins = new ArrayList<>();
    maven
        .spotlessSteps(product.spotlessStep)
        .forEach(step -> pins.add(spotlessStep(product, step)));
    if (product == Product.SPRING) {
      ownPlugin(product, Plugin.SPRING_MAVEN).ifPresent(pins::add);
    } else if (product == Product.GOOGLE) {
      ownPlugin(product, Plugin.FMT_MAVEN).ifPresent(pins::add);
    }
    return pins;
  }

  private Pin spotlessStep(Product product, MavenModule.Step step) {
    Plugin plugin = Plugin.SPOTLESS_MAVEN;
    List<Xml> sections = step.sections();
    Map<String, String> settings = new HashMap<>(step.settings());
    addOtherSteps(sections, product.spotlessStep, settings);
    List<String> includes = patterns(sections, "includes");
    List<String> usual = product.isForKotlin() ? KOTLIN_FILES : sourceRoots();
    Scope scope =
        new Scope(
            List.of(maven.folder()),
            includes.isEmpty() ? usual : includes,
            isSkipped(plugin) ? EVERYTHING : patterns(sections, "excludes"),
            !includes.isEmpty());
    return new Pin(product, plugin, maven.version(plugin.inBuild), step.file(), scope, settings);
  }

  private void addOtherSteps(List<Xml> sections, String step, Map<String, String> settings) {
    List<Xml> later =
        sections.stream()
            .flatMap(it -> it.children().stream().dropWhile(child -> !child.name().equals(step)))
            .toList();
    for (Xml each : later) {
      boolean tabs = pom.expand(each.value("tabs").orElse("")).equals("true");
      OtherSteps.noteLater(tabs ? "indentWithTabs" : each.name(), settings);
    }
    below(sections, "toggleOffOn").stream()
        .findFirst()
        .ifPresent(it -> OtherSteps.noteToggle(it.value("off"), it.value("on"), settings));
  }

  private Optional<Pin> ownPlugin(Product product, Plugin plugin) {
    List<Xml> plugins = maven.declarations(plugin.inBuild).map(Element::xml).toList();
    List<Xml> configurations = new ArrayList<>(below(plugins, "configuration"));
    configurations.addAll(below(plugins, "executions/execution/configuration"));
    Map<String, String> settings = maven.values(configurations);
    below(plugins, "dependencies/dependency").stream()
        .map(pom::coordinates)
        .filter(artifact -> artifact.module().equals(product.module()))
        .forEach(artifact -> settings.putIfAbsent("version", artifact.version()));
    Scope scope = scopeInSourceRoots(plugin, configurations);
    return maven
        .declarations(plugin.inBuild)
        .findFirst()
        .map(
            first ->
                new Pin(
                    product, plugin, maven.version(plugin.inBuild), first.file(), scope, settings));
  }

  /** Says whether a plain {@code mvn} passes over the plugin in this module. */
  private boolean isSkipped(Plugin plugin) {
    String name = plugin.inBuild.title();
    return Stream.of("build/plugins/plugin", "build/pluginManagement/plugins/plugin")
        .flatMap(pom::active)
        .filter(it -> it.value("artifactId").orElse("").equals(name))
        .flatMap(it -> it.value("configuration/skip").stream())
        .findFirst()
        .or(() -> Optional.of("${" + name.replace("-maven-plugin", "") + ".skip}"))
        .filter(skip -> pom.expand(skip).equals("true"))
        .isPresent();
  }

  private Scope scopeInSourceRoots(Plugin plugin, List<Xml> configurations) {
    Map<String, String> settings = maven.values(configurations);
    List<String> roots = new ArrayList<>(sourceRoots());
    if ("true".equals(settings.get("skipTestSourceDirectory"))) {
      roots.removeIf(root -> root.contains("test"));
    }
    List<String> includes = patterns(configurations, "includes");
    return new Scope(
        roots.stream().map(root -> maven.folder().resolve(root).normalize()).toList(),
        includes.isEmpty() ? List.of("**") : includes,
        isSkipped(plugin) ? EVERYTHING : patterns(configurations, "excludes"),
        !includes.isEmpty(),
        List.of(),
        Stream.of("filesNamePattern", "filesPathPattern", "skipSourceDirectory")
            .filter(
                name ->
                    !settings.getOrDefault(name, "false").matches("false|\\Q.*\\.java\\E|\\.\\*"))
            .findFirst());
  }

  private List<String> sourceRoots() {
    Stream<Xml> moved =
        Stream.concat(pom.active("build/sourceDirectory"), pom.active("build/testSourceDirectory"));
    return Stream.concat(
            JAVA_ROOTS.stream(), moved.map(this::relative).map(it -> it.isEmpty() ? "." : it))
        .toList();
  }

  private String relative(Xml path) {
    return pom.expand(path.text()).replaceFirst("^\\$\\{(project\\.)?basedir}/?", "");
  }

  private List<String> patterns(List<Xml> configurations, String list) {
    return below(configurations, list).stream()
        .limit(1)
        .flatMap(it -> it.children().stream())
        .map(this::relative)
        .toList();
  }
}
