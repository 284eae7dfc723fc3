package dev.turnfmt.engine.setup;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.api.Folder;
import dev.turnfmt.engine.config.Json;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Lays a config out as a person would, and as the usual formatters of JSON leave it: one chain or
 * entry a line, broken where it does not fit.
 */
public final class ConfigText {
  private static final int WIDTH = 80;
  private static final Pattern INDENT = Pattern.compile("(?m)^([ \\t]+)\"");

  private final String unit;

  /** Indents by a text for each level. */
  public ConfigText(String unit) {
    this.unit = unit;
  }

  /** Indents as the JSON files beside it do. */
  static ConfigText like(Folder root) {
    return new ConfigText(
        root.fileNames().stream()
            .filter(name -> name.matches("(package|tsconfig|biome|deno|dprint)\\.jsonc?"))
            .flatMap(name -> INDENT.matcher(root.read(name).orElse("")).results().limit(1))
            .map(found -> found.group(1))
            .findFirst()
            .orElse("  "));
  }

  String of(Map<String, Object> config) {
    return broken(config, "") + "\n";
  }

  /**
   * Returns a value's text.
   *
   * @param indent that of the line on which it starts
   * @param taken the columns before it on that line, after the indentation
   */
  public String value(Object value, String indent, int taken) {
    String inline = inline(value);
    boolean isSection = indent.equals(unit) && value instanceof Map<?, ?> map && !map.isEmpty();
    boolean fits = indent.replace("\t", "  ").length() + taken + inline.length() < WIDTH;
    return isSection || !fits ? broken(value, indent) : inline;
  }

  private String broken(Object value, String indent) {
    String inner = indent + unit;
    if (value instanceof List<?> list) {
      return lines(list.stream().map(element -> value(element, inner, 0)), "[", indent, "]");
    }
    if (value instanceof Map<?, ?> map) {
      Stream<String> members =
          map.entrySet().stream()
              .map(it -> key(it) + value(it.getValue(), inner, key(it).length()));
      return lines(members, "{", indent, "}");
    }
    return inline(value);
  }

  private String lines(Stream<String> items, String open, String indent, String close) {
    String start = "\n" + indent + unit;
    return items.collect(joining("," + start, open + start, "\n" + indent + close));
  }

  private static String inline(Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(ConfigText::inline).collect(joining(", ", "[", "]"));
    }
    if (value instanceof Map<?, ?> members && !members.isEmpty()) {
      return members.entrySet().stream()
          .map(member -> key(member) + inline(member.getValue()))
          .collect(joining(", ", "{ ", " }"));
    }
    return Json.write(value);
  }

  private static String key(Map.Entry<?, ?> member) {
    return Json.write(member.getKey()) + ": ";
  }
}
