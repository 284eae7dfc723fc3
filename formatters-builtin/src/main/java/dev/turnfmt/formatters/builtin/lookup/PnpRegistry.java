package dev.turnfmt.formatters.builtin.lookup;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Where Yarn has put the packages that each workspace depends on. */
record PnpRegistry(List<Workspace> workspaces) {
  /**
   * One of the project's own packages.
   *
   * @param dependencies the folder of each, by the name under which it is imported
   */
  record Workspace(Path folder, Map<String, Path> dependencies) {}

  private record Locator(String name, String reference) {}

  /** Reads Yarn's runtime state, whose paths start at a root. */
  static PnpRegistry of(JsonNode state, Path root) {
    Map<Locator, JsonNode> packages = new HashMap<>();
    for (JsonNode named : state.path("packageRegistryData")) {
      named
          .path(1)
          .forEach(copy -> packages.put(locator(named.path(0), copy.path(0)), copy.path(1)));
    }
    return new PnpRegistry(
        state
            .path("dependencyTreeRoots")
            .valueStream()
            .map(workspace -> locator(workspace.path("name"), workspace.path("reference")))
            .flatMap(locator -> Optional.ofNullable(packages.get(locator)).stream())
            .map(entry -> new Workspace(folder(entry, root), dependencies(entry, packages, root)))
            .toList());
  }

  /** Returns the JSON in the string literal that opens {@code .pnp.cjs}, if it has one. */
  static Optional<String> inlinedState(String script) {
    int start = script.indexOf("'{\\");
    if (start < 0) {
      return Optional.empty();
    }
    StringBuilder json = new StringBuilder();
    boolean escaped = false;
    for (int at = start + 1; at < script.length(); at++) {
      char next = script.charAt(at);
      if (next == '\'' && !escaped) {
        return Optional.of(json.toString());
      }
      escaped = next == '\\' && !escaped;
      if (!escaped) {
        json.append(next);
      }
    }
    return Optional.empty();
  }

  /** Returns the nearest workspace around a file that depends on a package. */
  Optional<Workspace> dependent(String name, Path file) {
    return workspaces.stream()
        .filter(it -> file.startsWith(it.folder()) && it.dependencies().containsKey(name))
        .max(Comparator.comparingInt(it -> it.folder().getNameCount()));
  }

  private static Map<String, Path> dependencies(
      JsonNode workspace, Map<Locator, JsonNode> packages, Path root) {
    Map<String, Path> folders = new HashMap<>();
    for (JsonNode dependency : workspace.path("packageDependencies")) {
      JsonNode name = dependency.path(0);
      JsonNode target = dependency.path(1);
      boolean isAlias = target.isArray();
      JsonNode entry =
          packages.get(isAlias ? locator(target.path(0), target.path(1)) : locator(name, target));
      // Each workspace lists itself, and one may have the name of a tool.
      if (entry != null && !entry.equals(workspace)) {
        folders.put(name.asString(""), folder(entry, root));
      }
    }
    return folders;
  }

  private static Locator locator(JsonNode name, JsonNode reference) {
    return new Locator(name.asString(""), reference.asString(""));
  }

  private static Path folder(JsonNode entry, Path root) {
    return root.resolve(entry.path("packageLocation").asString("")).normalize();
  }
}
