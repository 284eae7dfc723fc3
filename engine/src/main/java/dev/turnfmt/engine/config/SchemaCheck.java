package dev.turnfmt.engine.config;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Checks a file against the schema, and words each fault itself, whatever the locale. */
final class SchemaCheck {
  private static final JsonNode DOCUMENT = loadDocument();
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12).getSchema(DOCUMENT);

  private SchemaCheck() {}

  static void check(ConfigFile file) {
    for (com.networknt.schema.Error error : SCHEMA.validate(file.tree())) {
      Place place = Place.ROOT;
      for (int at = 0; at < error.getInstanceLocation().getNameCount(); at++) {
        place = place.child(error.getInstanceLocation().getElement(at));
      }
      if (error.getKeyword().equals("additionalProperties")) {
        JsonNode object =
            DOCUMENT.at(error.getSchemaLocation().getFragment().getParent().toString());
        unknownKey(file, place, error.getProperty(), object.path("properties").propertyNames());
      } else {
        file.drop(place, describe(error));
      }
    }
  }

  private static void unknownKey(
      ConfigFile file, Place object, String name, Collection<String> known) {
    Place key = object.child(name);
    List<Object> steps = object.steps();
    boolean inFormatter = steps.size() == 2 && steps.get(0).equals("formatters");
    String ignored = "is no longer used and is ignored";
    if (steps.isEmpty() && name.equals("formatMode")) {
      file.warn(key, ignored + "; remove it, and see \"flushOn\"");
    } else if (steps.isEmpty() && name.equals("notifyAgent")) {
      file.warn(key, ignored + ", as the model is always told of changes; remove it");
    } else if (inFormatter && name.equals("extensions")) {
      file.warn(key, ignored + "; remove it, and name the files in \"chains\"");
    } else {
      String all = "the keys here are " + String.join(", ", known);
      file.drop(key, key, "unknown key; " + Suggestions.orElse(name, known, all));
    }
  }

  private static String describe(com.networknt.schema.Error error) {
    JsonNode rule = error.getSchemaNode();
    JsonNode value = error.getInstanceNode();
    Stream<JsonNode> allowed = rule.isArray() ? rule.valueStream() : Stream.of(rule);
    List<String> choices = allowed.map(choice -> choice.asString("")).toList();
    return switch (error.getKeyword()) {
      case "type" ->
          "must be " + choices.stream().map(SchemaCheck::typeName).collect(joining(" or "));
      case "enum" ->
          "must be one of "
              + String.join(", ", choices)
              + "; "
              + Suggestions.orElse(value.asString(""), choices, "choose one");
      case "minimum" -> "must be at least " + choices.get(0);
      case "maximum" -> "must be at most " + choices.get(0);
      case "minItems", "minLength" -> "must not be empty";
      case "required" -> "needs \"" + error.getProperty() + "\"";
      default -> error.getMessage();
    };
  }

  private static String typeName(String type) {
    return switch (type) {
      case "object" -> "an object";
      case "array" -> "a list";
      case "integer" -> "a whole number";
      case "boolean" -> "true or false";
      default -> "a " + type;
    };
  }

  private static JsonNode loadDocument() {
    try (InputStream in =
        requireNonNull(SchemaCheck.class.getResourceAsStream("turnfmt.schema.json"))) {
      return Json.parse(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
