package dev.turnfmt.commands.jars;

import static java.util.function.Predicate.not;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Maven project with those of its parents that are on disk, in the project or in a cache. */
public final class Pom {
  private static final int MAX_PARENTS = 20;
  private static final int MAX_NESTING = 5;
  private static final int MAX_VALUE_LENGTH = 1000;
  private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^}]+)}");

  /** A project without its profiles, or one profile. */
  public record Part(Path file, Xml xml, boolean active) {}

  /**
   * A library that is needed at run time.
   *
   * @param exclusions modules, as {@code group:name} with {@code *} for any
   */
  record Dependency(Artifact artifact, List<String> exclusions) {}

  private final List<Part> parts;
  private final Map<String, String> properties = new HashMap<>();
  private final Caches caches;

  private Pom(List<Part> parts, Artifact own, Caches caches) {
    this.parts = parts;
    this.caches = caches;
    properties.put("project.groupId", own.group());
    properties.put("project.version", own.version());
    active("properties")
        .flatMap(list -> list.children().stream())
        .forEach(property -> properties.putIfAbsent(property.name(), property.text()));
  }

  /** Returns nothing for a file that is absent or malformed. */
  public static Optional<Pom> read(Path file, Caches caches) {
    List<Part> lineage = new ArrayList<>();
    Optional<Part> next = project(file);
    while (next.isPresent() && lineage.size() < MAX_PARENTS) {
      lineage.add(next.get());
      next = parent(next.get(), caches);
    }
    List<Part> parts = lineage.stream().flatMap(Pom::withProfiles).toList();
    List<Part> activeFirst =
        Stream.concat(parts.stream().filter(Part::active), parts.stream().filter(not(Part::active)))
            .toList();
    return lineage.stream().findFirst().map(own -> new Pom(activeFirst, named(own.xml()), caches));
  }

  static Optional<Pom> of(Artifact artifact, Caches caches) {
    return caches.pom(artifact).flatMap(file -> read(file, caches));
  }

  /** Returns the version of a module that a cached artifact depends on. */
  public static Optional<String> versionNeededBy(Artifact user, String module, Caches caches) {
    return of(user, caches).stream()
        .flatMap(pom -> pom.dependencies().stream())
        .map(Dependency::artifact)
        .filter(artifact -> artifact.module().equals(module))
        .map(Artifact::version)
        .findFirst();
  }

  private static Optional<Part> project(Path file) {
    return Xml.read(file).map(xml -> new Part(file, xml, true));
  }

  private static Optional<Part> parent(Part child, Caches caches) {
    Optional<Xml> reference = child.xml().all("parent").findFirst();
    if (reference.isEmpty()) {
      return Optional.empty();
    }
    Artifact wanted = named(reference.get());
    return Optional.of(reference.get().value("relativePath").orElse(".."))
        .filter(not(String::isEmpty))
        .map(path -> child.file().resolveSibling(path).normalize())
        .flatMap(path -> project(Files.isDirectory(path) ? path.resolve("pom.xml") : path))
        .filter(found -> isMeant(named(found.xml()), wanted))
        .or(() -> caches.pom(wanted).flatMap(Pom::project));
  }

  private static boolean isMeant(Artifact found, Artifact wanted) {
    boolean comparable =
        Artifact.isVersion(found.version()) && Artifact.isVersion(wanted.version());
    return comparable ? found.equals(wanted) : found.name().equals(wanted.name());
  }

  private static Artifact named(Xml element) {
    return new Artifact(
        element.value("groupId").or(() -> element.value("parent/groupId")).orElse(""),
        element.value("artifactId").orElse(""),
        element.value("version").or(() -> element.value("parent/version")).orElse(""));
  }

  /** A profile overrides its project, and a later profile an earlier one. */
  private static Stream<Part> withProfiles(Part project) {
    List<Xml> profiles = project.xml().all("profiles/profile").toList();
    List<Xml> active = Profiles.active(profiles, Runtime.version().feature());
    List<Part> parts = new ArrayList<>();
    parts.add(new Part(project.file(), project.xml().without("profiles"), true));
    profiles.forEach(it -> parts.add(0, new Part(project.file(), it, active.contains(it))));
    return parts.stream();
  }

  /** Returns the parts, each before those that it overrides, with the inactive profiles last. */
  public List<Part> parts() {
    return parts;
  }

  /** Returns the elements at a path in the active parts. */
  public Stream<Xml> active(String path) {
    return parts.stream().filter(Part::active).flatMap(part -> part.xml().all(path));
  }

  /** Replaces the properties in a text. An unknown one stays as it is. */
  public String expand(String text) {
    String result = text;
    for (int round = 0; round < MAX_NESTING && result.length() < MAX_VALUE_LENGTH; round++) {
      result =
          PROPERTY
              .matcher(result)
              .replaceAll(
                  it -> Matcher.quoteReplacement(properties.getOrDefault(it.group(1), it.group())));
    }
    return result;
  }

  /** Returns the coordinates in an element such as {@code dependency} or {@code plugin}. */
  public Artifact coordinates(Xml element) {
    Artifact written = named(element);
    return new Artifact(expand(written.group()), expand(written.name()), expand(written.version()));
  }

  List<Dependency> dependencies() {
    List<Dependency> needed = new ArrayList<>();
    for (Xml declared : active("dependencies/dependency").toList()) {
      String module = coordinates(declared).module();
      if (setting(declared, "scope", "compile").matches("compile|runtime")
          && setting(declared, "type", "jar").equals("jar")
          && !expand(declared.value("optional").orElse("")).equals("true")) {
        needed.add(
            new Dependency(
                Artifact.of(module, setting(declared, "version", "")),
                declared.all("exclusions/exclusion").map(it -> coordinates(it).module()).toList()));
      }
    }
    return needed;
  }

  private String setting(Xml dependency, String key, String fallback) {
    return dependency
        .value(key)
        .map(this::expand)
        .or(() -> managed(coordinates(dependency).module(), key, 0))
        .orElse(fallback);
  }

  /** Returns the version that the project, or a list that it imports, sets for a module. */
  public Optional<String> managedVersion(String module) {
    return managed(module, "version", 0);
  }

  private Optional<String> managed(String module, String key, int depth) {
    List<Xml> entries = active("dependencyManagement/dependencies/dependency").toList();
    Optional<Xml> own =
        entries.stream().filter(it -> coordinates(it).module().equals(module)).findFirst();
    if (own.isPresent() || depth > MAX_NESTING) {
      return own.flatMap(entry -> entry.value(key)).map(this::expand);
    }
    return entries.stream()
        .filter(entry -> entry.value("scope").orElse("").equals("import"))
        .flatMap(entry -> of(coordinates(entry), caches).stream())
        .flatMap(imported -> imported.managed(module, key, depth + 1).stream())
        .findFirst();
  }
}
