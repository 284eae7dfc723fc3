package dev.turnfmt.commands.builds;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.jars.Artifact;
import dev.turnfmt.commands.jars.Caches;
import dev.turnfmt.commands.jars.Pom;
import dev.turnfmt.commands.jars.Xml;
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

/** The plugins, dependencies and Spotless steps of a Maven module and its parents. */
public record MavenModule(Path folder, Pom pom) {
  /** An element, and the POM in which it stands. */
  public record Element(Path file, Xml xml) {}

  /**
   * One use of a Spotless step.
   *
   * @param sections those of one name, such as {@code java}, each before those that it overrides
   * @param settings the step's own, among them its {@code version}
   */
  public record Step(Path file, List<Xml> sections, Map<String, String> settings) {}

  /**
   * Reads a folder's POM. A malformed one, such as a template, is passed over unless it may hold
   * what is wanted.
   *
   * @param wanted the names of plugins or dependencies, without their groups
   */
  public static Optional<MavenModule> read(Path folder, List<String> wanted, Caches caches)
      throws ToolException {
    Path file = folder.resolve("pom.xml");
    Optional<Pom> pom = Pom.read(file, caches);
    if (pom.isEmpty() && Files.isRegularFile(file) && mentions(file, wanted)) {
      throw ToolException.missing(file + " is not well-formed XML; mend it");
    }
    return pom.map(it -> new MavenModule(folder, it));
  }

  private static boolean mentions(Path file, List<String> names) {
    try {
      return names.stream().anyMatch(Files.readString(file, ISO_8859_1)::contains);
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** Sections of one name are merged along the parents. */
  public List<Step> spotlessSteps(String step) {
    Map<String, Path> origins = new LinkedHashMap<>();
    elements()
        .filter(section -> !section.xml().name().equals("properties"))
        .filter(section -> section.xml().value(step).isPresent())
        .forEach(section -> origins.putIfAbsent(section.xml().name(), section.file()));
    List<Xml> plugins = declarations(Spotless.MAVEN).map(Element::xml).toList();
    List<Step> steps = new ArrayList<>();
    origins.forEach(
        (name, file) -> {
          List<Xml> sections =
              elements()
                  .map(Element::xml)
                  .filter(it -> it.name().equals(name))
                  .filter(it -> it.value(step).isPresent() || isWithin(plugins, it))
                  .toList();
          steps.add(new Step(file, sections, values(below(sections, step))));
        });
    return steps;
  }

  public Stream<Element> declarations(BuildPlugin plugin) {
    return elements()
        .filter(it -> it.xml().name().equals("plugin"))
        .filter(it -> it.xml().value("artifactId").orElse("").equals(plugin.title()));
  }

  /** Returns each plugin and dependency, managed or not, that is a {@code group:name}. */
  Stream<Element> declarations(String module) {
    return elements()
        .filter(it -> it.xml().name().equals("plugin") || it.xml().name().equals("dependency"))
        .filter(it -> pom.coordinates(it.xml()).module().equals(module));
  }

  /** Returns the empty string if the build does not show it. */
  public String version(BuildPlugin plugin) {
    return firstVersion(declarations(plugin)).orElse("");
  }

  /** Returns the empty string if the build does not show it. */
  String version(String module) {
    return firstVersion(declarations(module)).or(() -> pom.managedVersion(module)).orElse("");
  }

  private Optional<String> firstVersion(Stream<Element> declarations) {
    return declarations
        .map(it -> pom.coordinates(it.xml()))
        .map(Artifact::version)
        .filter(version -> !version.isEmpty())
        .findFirst();
  }

  /** Returns the texts of the children of some elements, of which the first wins. */
  public Map<String, String> values(List<Xml> configurations) {
    Map<String, String> values = new HashMap<>();
    configurations.stream()
        .flatMap(it -> it.children().stream())
        .filter(it -> !it.text().isEmpty())
        .forEach(it -> values.putIfAbsent(it.name(), pom.expand(it.text())));
    return values;
  }

  public static List<Xml> below(List<Xml> elements, String path) {
    return elements.stream().flatMap(it -> it.all(path)).toList();
  }

  private Stream<Element> elements() {
    return pom.parts().stream()
        .flatMap(part -> part.xml().walk().map(xml -> new Element(part.file(), xml)));
  }

  private static boolean isWithin(List<Xml> ancestors, Xml element) {
    return ancestors.stream().flatMap(Xml::walk).anyMatch(element::equals);
  }
}
