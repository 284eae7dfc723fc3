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
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Checks a file against the schema, and words each fault itself, whatever the locale. */
final class SchemaCheck {
  private static final JsonNode DOCUMENT = loadDocument();
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12).getSchema(DOCUMENT);

  private static final Map<String, String> TYPE_NAMES =
      Map.of(
          "object",
          "an object",
          "array",
          "a list",
          "string",
          "a string",
          "integer",
          "a whole number",
          "boolean",
          "true or false");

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
    if (steps.isEmpty() && name.equals("formatMode")) {
      file.warn(key, "is no longer used and is ignored; remove it, and see \"flushOn\"");
    } else if (steps.isEmpty() && name.equals("notifyAgent")) {
      file.warn(
          key,
          "is no longer used and is ignored, as the model is always told of changes; remove it");
    } else if (steps.size() == 2
        && steps.get(0).equals("formatters")
        && name.equals("extensions")) {
      file.warn(
          key, "is no longer used and is ignored; remove it, and name the files in \"chains\"");
    } else {
      file.drop(
          key,
          key,
          "unknown key; "
              + Suggestions.orElse(name, known, "the keys here are " + String.join(", ", known)));
    }
  }

  private static String describe(com.networknt.schema.Error error) {
    JsonNode rule = error.getSchemaNode();
    JsonNode value = error.getInstanceNode();
    List<String> choices =
        (rule.isArray() ? rule.valueStream() : Stream.of(rule))
            .map(choice -> choice.asString(""))
            .toList();
    return switch (error.getKeyword()) {
      case "type" -> "must be " + choices.stream().map(TYPE_NAMES::get).collect(joining(" or "));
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

  private static JsonNode loadDocument() {
    try (InputStream in =
        requireNonNull(SchemaCheck.class.getResourceAsStream("turnfmt.schema.json"))) {
      return Json.tree(in.readAllBytes(), (place, line) -> {});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
