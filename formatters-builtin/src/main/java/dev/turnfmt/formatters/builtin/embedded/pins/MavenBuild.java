package dev.turnfmt.formatters.builtin.embedded.pins;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.embedded.jars.Artifact;
import dev.turnfmt.formatters.builtin.embedded.jars.Caches;
import dev.turnfmt.formatters.builtin.embedded.jars.Pom;
import dev.turnfmt.formatters.builtin.embedded.jars.Xml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a Maven module and its parents say of formatters. */
record MavenBuild(Path module, Pom pom) {
  private static final List<String> JAVA_ROOTS = List.of("src/main/java", "src/test/java");
  private static final List<String> KOTLIN_FILES =
      List.of("src/main/kotlin/**/*.kt", "src/test/kotlin/**/*.kt");

  private static final List<String> EVERYTHING = List.of("**");

  private record Element(Path file, Xml xml) {}

  /** A malformed POM, such as a template, is passed over unless it may hold the settings. */
  static List<Pin> pins(Product product, Path module, Caches caches) throws ToolException {
    Path file = module.resolve("pom.xml");
    Optional<Pom> pom = Pom.read(file, caches);
    if (pom.isEmpty() && mentionsFormatter(file)) {
      throw ToolException.missing(file + " is not well-formed XML; mend it");
    }
    return pom.map(it -> new MavenBuild(module, it).pins(product)).orElse(List.of());
  }

  private static boolean mentionsFormatter(Path file) {
    try {
      String text = Files.readString(file, ISO_8859_1);
      return Stream.of(Plugin.SPOTLESS_MAVEN, Plugin.SPRING_MAVEN, Plugin.FMT_MAVEN)
          .anyMatch(plugin -> text.contains(plugin.artifact("").name()));
    } catch (IOException unreadable) {
      return false;
    }
  }

  private List<Pin> pins(Product product) {
    List<Pin> pins = new ArrayList<>(spotlessSteps(product));
    if (product == Product.SPRING) {
      ownPlugin(product, Plugin.SPRING_MAVEN).ifPresent(pins::add);
    } else if (product == Product.GOOGLE) {
      ownPlugin(product, Plugin.FMT_MAVEN).ifPresent(pins::add);
    }
    return pins;
  }

  /** Sections of one name, such as {@code java}, are merged along the parents. */
  private List<Pin> spotlessSteps(Product product) {
    String step = product.spotlessStep;
    Map<String, Path> origins = new LinkedHashMap<>();
    elements()
        .filter(section -> section.xml().value(step).isPresent())
        .forEach(section -> origins.putIfAbsent(section.xml().name(), section.file()));
    List<Xml> plugins = declarations(Plugin.SPOTLESS_MAVEN).map(Element::xml).toList();
    List<Pin> pins = new ArrayList<>();
    origins.forEach(
        (name, file) -> {
          List<Xml> sections =
              elements()
                  .map(Element::xml)
                  .filter(it -> it.name().equals(name))
                  .filter(it -> it.value(step).isPresent() || isWithin(plugins, it))
                  .toList();
          Map<String, String> settings = values(below(sections, step));
          addOtherSteps(sections, step, settings);
          List<String> includes = patterns(sections, "includes");
          List<String> usual = product.isForKotlin() ? KOTLIN_FILES : sourceRoots();
          Scope scope =
              new Scope(
                  List.of(module),
                  includes.isEmpty() ? usual : includes,
                  isSkipped(Plugin.SPOTLESS_MAVEN) ? EVERYTHING : patterns(sections, "excludes"),
                  !includes.isEmpty());
          pins.add(
              new Pin(product, Plugin.SPOTLESS_MAVEN, version(plugins), file, scope, settings));
        });
    return pins;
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
    List<Xml> plugins = declarations(plugin).map(Element::xml).toList();
    List<Xml> configurations = new ArrayList<>(below(plugins, "configuration"));
    configurations.addAll(below(plugins, "executions/execution/configuration"));
    Map<String, String> settings = values(configurations);
    below(plugins, "dependencies/dependency").stream()
        .map(pom::coordinates)
        .filter(artifact -> artifact.module().equals(product.module()))
        .forEach(artifact -> settings.putIfAbsent("version", artifact.version()));
    Scope scope = scopeInSourceRoots(plugin, configurations);
    return declarations(plugin)
        .findFirst()
        .map(first -> new Pin(product, plugin, version(plugins), first.file(), scope, settings));
  }

  /** Says whether a plain {@code mvn} passes over the plugin in this module. */
  private boolean isSkipped(Plugin plugin) {
    String name = plugin.artifact("").name();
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
    Map<String, String> settings = values(configurations);
    List<String> roots = new ArrayList<>(sourceRoots());
    if ("true".equals(settings.get("skipTestSourceDirectory"))) {
      roots.removeIf(root -> root.contains("test"));
    }
    List<String> includes = patterns(configurations, "includes");
    return new Scope(
        roots.stream().map(root -> module.resolve(root).normalize()).toList(),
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

  private Map<String, String> values(List<Xml> configurations) {
    Map<String, String> values = new HashMap<>();
    configurations.stream()
        .flatMap(it -> it.children().stream())
        .filter(it -> !it.text().isEmpty())
        .forEach(it -> values.putIfAbsent(it.name(), pom.expand(it.text())));
    return values;
  }

  private String version(List<Xml> plugins) {
    return plugins.stream()
        .map(pom::coordinates)
        .map(Artifact::version)
        .filter(version -> !version.isEmpty())
        .findFirst()
        .orElse("");
  }

  private Stream<Element> declarations(Plugin plugin) {
    String name = plugin.artifact("").name();
    return elements()
        .filter(it -> it.xml().name().equals("plugin"))
        .filter(it -> it.xml().value("artifactId").orElse("").equals(name));
  }

  private Stream<Element> elements() {
    return pom.parts().stream()
        .flatMap(part -> part.xml().walk().map(xml -> new Element(part.file(), xml)));
  }

  private static boolean isWithin(List<Xml> ancestors, Xml element) {
    return ancestors.stream().flatMap(Xml::walk).anyMatch(element::equals);
  }

  private static List<Xml> below(List<Xml> elements, String path) {
    return elements.stream().flatMap(it -> it.all(path)).toList();
  }
}
