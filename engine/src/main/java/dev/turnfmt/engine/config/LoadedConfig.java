package dev.turnfmt.engine.config;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.engine.base.Digests;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A project's settings and what was wrong with them.
 *
 * @param commands what the project's own files would run, and with which variables, arguments and
 *     folders
 * @param commandsDigest what trust is given to
 */
public record LoadedConfig(
    ConfigSources sources,
    Config config,
    List<Issue> issues,
    List<String> commands,
    String commandsDigest) {

  public static LoadedConfig of(ConfigSources sources, KnownNames known) {
    List<Issue> issues = new ArrayList<>();
    Map<ConfigSources.Layer, ConfigFile> files = new LinkedHashMap<>();
    for (ConfigSources.Layer layer : sources.layers()) {
      files.put(layer, new ConfigFile(layer));
    }
    MeaningCheck meaning = new MeaningCheck(known, List.copyOf(files.values()));
    ObjectNode merged = JsonNodeFactory.instance.objectNode();
    List<String> commands = new ArrayList<>();
    files.forEach(
        (layer, file) -> {
          SchemaCheck.check(file);
          meaning.check(file);
          issues.addAll(file.issues());
          merge(merged, file.sound());
          markFaultyTools(file, merged);
          if (layer.inProject()) {

            commands.addAll(commands(file.tree()));
          }
        });

    return new LoadedConfig(
        sources,
        ConfigBinder.bind(merged, sources),
        List.copyOf(issues),
        List.copyOf(commands),
        Digests.hex(String.join("\n", commands)));
  }

  public Path root() {
    return sources.root();
  }

  /** Without these keys a built-in would rewrite other files, or in another way, than was meant. */
  private static void markFaultyTools(ConfigFile file, ObjectNode merged) {
    for (String section : List.of("formatters", "linters")) {
      for (Map.Entry<String, JsonNode> tool : file.tree().path(section).properties()) {
        if (file.hasDropped(Place.of(section, tool.getKey()))
            && Stream.of("options", "args", "files", "exclude", "cwd", "cwdMarker")
                .anyMatch(tool.getValue()::has)) {
          merged
              .withObjectProperty(section)
              .withObjectProperty(tool.getKey())
              .put(ConfigBinder.FAULTY, true);
        }
      }
    }
  }

  private static void merge(ObjectNode into, ObjectNode from) {
    from.forEachEntry(
        (name, value) -> {
          if (into.get(name) instanceof ObjectNode earlier && value instanceof ObjectNode later) {
            merge(earlier, later);
          } else {
            into.set(name, value);
          }
        });
  }

  /**
   * Lists what a file says, dropped entries included, so that trust does not depend on the plugins
   * at hand. Stored trust records hold a digest of these lines, so their form must not change.
   */
  private static List<String> commands(JsonNode file) {
    List<String> lines = new ArrayList<>();
    for (String section : List.of("formatters", "linters")) {
      for (Map.Entry<String, JsonNode> tool : file.path(section).properties()) {
        List<String> words = new ArrayList<>();
        JsonNode variables = tool.getValue().path("environment");
        variables.forEachEntry(
            (name, value) -> words.add(quote(name) + "=" + quote(value.asString(""))));
        Collections.sort(words);
        tool.getValue().path("command").forEach(word -> words.add(quote(word.asString(""))));
        String name = section + "." + quote(tool.getKey());
        if (!words.isEmpty()) {
          lines.add(name + ": " + String.join(" ", words));
        }
        for (String key : List.of("args", "cwd", "cwdMarker")) {
          JsonNode value = tool.getValue().path(key);
          Stream<JsonNode> values = value.isArray() ? value.valueStream() : Stream.of(value);
          if (!value.isMissingNode()) {
            String text = values.map(word -> quote(word.asString(""))).collect(joining(" "));
            lines.add(name + " " + key + ": " + text);
          }
        }
      }
    }
    return lines.stream().sorted().toList();
  }

  /** Quotes a word so that no two lists read the same, and no control code reaches a terminal. */
  private static String quote(String word) {
    if (word.matches("[\\w@%+,./{}-]+")) {
      return word;
    }
    StringBuilder quoted = new StringBuilder("\"");
    for (int at = 0; at < word.length(); at++) {
      char c = word.charAt(at);
      String plain = c == '"' || c == '\\' ? "\\" + c : String.valueOf(c);
      quoted.append(c < ' ' || c > '~' ? "\\u" + HexFormat.of().toHexDigits(c) : plain);
    }
    return quoted.append('"').toString();
  }
}
