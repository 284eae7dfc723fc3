package dev.turnfmt.formatters.builtin.evidence;

import dev.turnfmt.api.Folder;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.dataformat.toml.TomlMapper;

/**
 * Reads the files in which projects declare their tools. One that does not parse declares nothing.
 */
public final class Manifests {
  private static final Pattern REQUIREMENTS_FILE = Pattern.compile(".*requirements.*\\.(txt|in)");
  private static final List<String> REQUIREMENT_LISTS =
      List.of(
          "/project/dependencies",
          "/project/optional-dependencies",
          "/dependency-groups",
          "/tool/uv/dev-dependencies",
          "/tool/pdm/dev-dependencies");
  private static final List<String> DEPENDENCY_TABLES =
      List.of("dependencies", "dev-dependencies", "packages", "dev-packages");

  private Manifests() {}

  /** Each mapper is made on first use, as each takes long to load. */
  private static final class Json {
    static final ObjectMapper MAPPER =
        JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();
  }

  private static final class Toml {
    static final ObjectMapper MAPPER = new TomlMapper();
  }

  /** Parses JSON, YAML or else TOML, as the file's name suggests. */
  public static JsonNode parse(String fileName, String text) {
    if (fileName.matches(".*\\.ya?ml")) {
      return YamlTree.of(text);
    }
    ObjectMapper mapper = fileName.matches(".*\\.jsonc?") ? Json.MAPPER : Toml.MAPPER;
    try {
      return mapper.readTree(text.startsWith("\uFEFF") ? text.substring(1) : text);
    } catch (JacksonException e) {
      return MissingNode.getInstance();
    }
  }

  /** Parses a tool's report; the tree is missing if the text is not JSON. */
  public static JsonNode json(String text) {
    return parse(".json", text);
  }

  /** Parses a config whose name does not say which of the two it is. */
  public static JsonNode jsonOrYaml(String text) {
    return parse(text.strip().startsWith("{") ? ".json" : ".yaml", text);
  }

  /** Returns a folder's file as a tree, which is missing if the file is. */
  public static JsonNode tree(Folder folder, String fileName) {
    return folder
        .read(fileName)
        .map(text -> parse(fileName, text))
        .orElse(MissingNode.getInstance());
  }

  static Stream<String> named(Folder folder, String name) {
    if (!name.endsWith(".*")) {
      return Stream.of(name).filter(folder.fileNames()::contains);
    }
    String stem = name.substring(0, name.length() - 1);
    return folder.fileNames().stream()
        .filter(each -> each.startsWith(stem) && each.indexOf('.', stem.length()) < 0);
  }

  static boolean hasNpmDependency(Folder folder, String name) {
    JsonNode manifest = tree(folder, "package.json");
    return manifest.path("devDependencies").has(name) || manifest.path("dependencies").has(name);
  }

  /** Returns the name of the file that declares a Python package. */
  static Optional<String> declaringPythonDependency(Folder folder, String name) {
    Predicate<String> requires =
        line -> line.matches("(?i)\\s*" + Pattern.quote(name) + "\\s*([\\[<>=!~;@#(].*)?");
    return folder.fileNames().stream()
        .filter(file -> declares(folder, file, name, requires))
        .findFirst();
  }

  private static boolean declares(
      Folder folder, String file, String name, Predicate<String> requires) {
    if (!file.equals("pyproject.toml") && !file.equals("Pipfile")) {
      return REQUIREMENTS_FILE.matcher(file).matches()
          && folder.read(file).orElse("").lines().anyMatch(requires);
    }
    JsonNode manifest = tree(folder, file);
    return REQUIREMENT_LISTS.stream().flatMap(list -> strings(manifest.at(list))).anyMatch(requires)
        || DEPENDENCY_TABLES.stream()
            .flatMap(table -> manifest.findValues(table).stream())
            .anyMatch(each -> each.isArray() ? strings(each).anyMatch(requires) : each.has(name));
  }

  private static Stream<String> strings(JsonNode node) {
    return node.isString()
        ? Stream.of(node.asString())
        : node.valueStream().flatMap(Manifests::strings);
  }
}
