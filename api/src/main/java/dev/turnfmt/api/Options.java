package dev.turnfmt.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@code options} object of a tool or a chain entry. It is immutable. */
public final class Options {
  private final Map<String, Object> values;

  private Options(Map<String, Object> values) {
    this.values = values;
  }

  /** Returns options over immutable JSON values: strings, numbers, booleans, lists and maps. */
  public static Options of(Map<String, ?> values) {
    return new Options(Map.copyOf(values));
  }

  /**
   * Returns a boolean option, or the fallback if it is not set.
   *
   * @throws ToolException if the user gave another type
   */
  public boolean flag(String name, boolean fallback) throws ToolException {
    return typed(name, Boolean.class, "true or false").orElse(fallback);
  }

  /**
   * Returns a whole-number option, or the fallback if it is not set.
   *
   * @throws ToolException if the user gave another type
   */
  public int integer(String name, int fallback) throws ToolException {
    return typed(name, Integer.class, "a whole number").orElse(fallback);
  }

  /**
   * Returns a string option, or the fallback if it is not set.
   *
   * @throws ToolException if the user gave another type
   */
  public String text(String name, String fallback) throws ToolException {
    return typed(name, String.class, "a string").orElse(fallback);
  }

  /**
   * Returns an option that is a list of strings, or the fallback if it is not set.
   *
   * @throws ToolException if the user gave another type
   */
  public List<String> list(String name, List<String> fallback) throws ToolException {
    Object value = values.getOrDefault(name, fallback);
    if (value instanceof List<?> list && list.stream().allMatch(String.class::isInstance)) {
      return list.stream().map(String.class::cast).toList();
    }
    throw mistyped(name, value, "a list of strings");
  }

  /** Returns every option as a JSON value. Those that are {@code null} are left out. */
  public Map<String, Object> asMap() {
    return values;
  }

  private <T> Optional<T> typed(String name, Class<T> type, String expected) throws ToolException {
    Object value = values.get(name);
    if (value != null && !type.isInstance(value)) {
      throw mistyped(name, value, expected);
    }
    return Optional.ofNullable(type.cast(value));
  }

  private static ToolException mistyped(String name, Object value, String expected) {
    return ToolException.unavailable(
        "the option \"%s\" must be %s, not \"%s\"; correct it in the config"
            .formatted(name, expected, value));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Options options && values.equals(options.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return values.toString();
  }
}
