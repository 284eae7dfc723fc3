package dev.turnfmt.testkit;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes JSON without a library, whose version could clash with that of the author's tests. */
final class Json {
  private Json() {}

  static String of(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(entry -> quote(String.valueOf(entry.getKey())) + ":" + of(entry.getValue()))
          .collect(joining(",", "{", "}"));
    }
    if (value instanceof Collection<?> items) {
      return items.stream().map(Json::of).collect(joining(",", "[", "]"));
    }
    return value == null || value instanceof Number || value instanceof Boolean
        ? String.valueOf(value)
        : quote(value.toString());
  }

  /** Also serves messages, as it makes line ends, tabs and a byte order mark visible. */
  static String quote(String text) {
    return text.chars().mapToObj(Json::escape).collect(joining("", "\"", "\""));
  }

  private static String escape(int unit) {
    return switch (unit) {
      case '"', '\\' -> "\\" + (char) unit;
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> unit < ' ' || unit == 0xfeff ? "\\u%04x".formatted(unit) : "" + (char) unit;
    };
  }
}
