package dev.turnfmt.engine.config;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads JSON as people write it. */
public final class Json {
  private static final JsonFactory LENIENT =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(ConfigFile.MAX_DEPTH).build())
          .build();

  /** The validator throws on a number that does not fit in a {@code long}. */
  private static final double MAX_MAGNITUDE = 1e18;

  private Json() {}

  /** Parses a document that holds one object. */
  public static JsonNode parse(byte[] json) throws IOException {
    try {
      return tree(json, (place, line) -> {});
    } catch (JacksonException e) {
      throw new IOException("not valid JSON: " + e.getOriginalMessage(), e);
    }
  }

  /** Writes plain values on one line. */
  public static String write(Object value) {
    return JsonMapper.shared().writeValueAsString(value);
  }

  /**
   * Writes a host's settings.
   *
   * @throws IllegalArgumentException for a value that has no form in JSON
   */
  public static String writeSettings(Map<String, ?> settings) {
    return write(requireNonNull(withPathsAsText(settings, Place.ROOT)));
  }

  private static @Nullable Object withPathsAsText(@Nullable Object value, Place place) {
    if (place.steps().size() > ConfigFile.MAX_DEPTH) {
      throw new IllegalArgumentException(
          "the config is over " + ConfigFile.MAX_DEPTH + " levels deep; simplify it");
    }
    if (value instanceof Map<?, ?> members) {
      Map<String, @Nullable Object> copy = new LinkedHashMap<>();
      members.forEach(
          (key, member) -> copy.put("" + key, withPathsAsText(member, place.child("" + key))));
      return copy;
    }
    if (value instanceof Collection<?> elements) {
      List<@Nullable Object> copy = new ArrayList<>();
      elements.forEach(element -> copy.add(withPathsAsText(element, place.child(copy.size()))));
      return copy;
    }
    if (value == null || value instanceof Number || value instanceof Boolean) {
      return value;
    }
    if (value instanceof CharSequence || value instanceof Path) {
      return value.toString();
    }
    throw new IllegalArgumentException(
        "%s is a %s; give a string, a path, a number, a boolean, a list or a map"
            .formatted(place.dotted(), value.getClass().getTypeName()));
  }

  /**
   * Parses a document, and tells a listener the line of every value. An object mapper would take
   * longer to start than the rest of a short command.
   */
  static JsonNode tree(byte[] json, BiConsumer<Place, Integer> lines) throws IOException {
    try (JsonParser parser = LENIENT.createParser(ObjectReadContext.empty(), json)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new IOException("it must hold one JSON object, such as {}");
      }
      JsonNode tree = value(parser, Place.ROOT, lines);
      if (parser.nextToken() != null) {
        throw new IOException("there is more text after the closing brace");
      }
      return tree;
    }
  }

  private static JsonNode value(JsonParser parser, Place place, BiConsumer<Place, Integer> lines) {
    JsonNodeFactory nodes = JsonNodeFactory.instance;
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        ObjectNode object = nodes.objectNode();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
          Place member = place.child(name);
          lines.accept(member, parser.currentTokenLocation().getLineNr());
          parser.nextToken();
          object.set(name, value(parser, member, lines));
        }
        yield object;
      }
      case START_ARRAY -> {
        ArrayNode array = nodes.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          Place element = place.child(array.size());
          lines.accept(element, parser.currentTokenLocation().getLineNr());
          array.add(value(parser, element, lines));
        }
        yield array;
      }
      case VALUE_STRING -> nodes.stringNode(parser.getString());
      case VALUE_NUMBER_INT ->
          parser.getNumberType() == JsonParser.NumberType.INT
              ? nodes.numberNode(parser.getIntValue())
              : nodes.numberNode(parser.getBigIntegerValue());
      case VALUE_NUMBER_FLOAT ->
          nodes.numberNode(
              Math.max(-MAX_MAGNITUDE, Math.min(MAX_MAGNITUDE, parser.getDoubleValue())));
      case VALUE_TRUE, VALUE_FALSE -> nodes.booleanNode(parser.getBooleanValue());
      default -> nodes.nullNode();
    };
  }

  /** Returns an object as maps, lists, strings, numbers and booleans, less every {@code null}. */
  static Map<String, Object> plainObject(JsonNode node) {
    Map<String, Object> members = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> member : node.properties()) {
      if (!member.getValue().isNull()) {
        members.put(member.getKey(), plain(member.getValue()));
      }
    }
    return Collections.unmodifiableMap(members);
  }

  private static Object plain(JsonNode node) {
    return switch (node.getNodeType()) {
      case OBJECT -> plainObject(node);
      case ARRAY -> node.valueStream().filter(value -> !value.isNull()).map(Json::plain).toList();
      case NUMBER -> node.numberValue();
      case BOOLEAN -> node.booleanValue();
      default -> node.asString();
    };
  }
}
