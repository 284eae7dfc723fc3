package dev.turnfmt.testkit;

import dev.turnfmt.api.Formatter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** What a tester puts in each project. */
record Setup(
    String id,
    List<Formatter> added,
    Map<String, String> files,
    Map<String, Path> links,
    Map<String, Object> options,
    Map<String, String> variables) {

  static Setup of(String id, List<Formatter> added) {
    return new Setup(id, added, Map.of(), Map.of(), Map.of(), Map.of());
  }

  Setup withFile(String path, String text) {
    return new Setup(id, added, plus(files, path, text), links, options, variables);
  }

  Setup withLink(String path, Path target) {
    return new Setup(id, added, files, plus(links, path, target), options, variables);
  }

  Setup withOption(String name, Object value) {
    return new Setup(id, added, files, links, plus(options, name, value), variables);
  }

  Setup withVariable(String name, String value) {
    return new Setup(id, added, files, links, options, plus(variables, name, value));
  }

  /** Returns a {@code turnfmt.json} that sends every file to the formatter. */
  String config() {
    return JsonMapper.shared()
        .writeValueAsString(
            Map.of(
                "chains",
                Map.of("*", List.of(id)),
                "formatters",
                options.isEmpty() ? Map.of() : Map.of(id, Map.of("options", options)),
                // A busy build machine is no fault of the formatter's.
                "commandTimeoutMs",
                60_000));
  }

  private static <V> Map<String, V> plus(Map<String, V> map, String key, V value) {
    Map<String, V> more = new HashMap<>(map);
    more.put(key, value);
    return Map.copyOf(more);
  }
}
