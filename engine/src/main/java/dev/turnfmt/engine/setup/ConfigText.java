package dev.turnfmt.engine.setup;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.engine.config.Json;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Lays a config out as a person would: one chain or entry a line. */
final class ConfigText {
  private ConfigText() {}

  static String of(Map<String, Object> config) {
    return block(config, "") + "\n";
  }

  private static String block(Map<?, ?> members, String indent) {
    StringJoiner text = new StringJoiner(",\n", "{\n", "\n" + indent + "}").setEmptyValue("{}");
    for (Map.Entry<?, ?> member : members.entrySet()) {
      Object value = member.getValue();
      String spelt =
          indent.isEmpty() && value instanceof Map<?, ?> section
              ? block(section, "  ")
              : inline(value);
      text.add(indent + "  " + Json.write(member.getKey()) + ": " + spelt);
    }
    return text.toString();
  }

  private static String inline(Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(ConfigText::inline).collect(joining(", ", "[", "]"));
    }
    if (value instanceof Map<?, ?> members) {
      return members.entrySet().stream()
          .map(member -> Json.write(member.getKey()) + ": " + inline(member.getValue()))
          .collect(joining(", ", "{ ", " }"));
    }
    return Json.write(value);
  }
}
