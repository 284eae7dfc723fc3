package dev.turnfmt.cli.rpc;

import dev.turnfmt.platform.Misnamed;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;

/** A request's named parameters. Null counts as absent; a wrong type is an error that names it. */
public final class Params {
  private static final TypeReference<Map<String, Object>> MAP = new TypeReference<>() {};

  private final JsonNode members;

  Params(JsonNode members) {
    this.members = members;
  }

  /** Makes the error for a parameter that is not what it must be. */
  public static RpcException invalid(String name, String expected) {
    return new RpcException(RpcException.INVALID_PARAMS, "\"" + name + "\" must be " + expected);
  }

  public String string(String name) {
    return optionalString(name).orElseThrow(() -> invalid(name, "a string"));
  }

  public Optional<String> optionalString(String name) {
    return member(name, JsonNode::isString, "a string").map(JsonNode::asString);
  }

  /** Returns a string or a number, as text. */
  public Optional<String> optionalId(String name) {
    return member(name, id -> id.isString() || id.isNumber(), "a string or a number")
        .map(JsonNode::asString);
  }

  public Optional<Boolean> optionalBoolean(String name) {
    return member(name, JsonNode::isBoolean, "true or false").map(JsonNode::asBoolean);
  }

  /** Returns an object as plain maps and lists; an absent one is empty. */
  public Map<String, Object> object(String name) {
    return member(name, JsonNode::isObject, "an object")
        .map(object -> Connection.JSON.treeToValue(object, MAP))
        .orElse(Map.of());
  }

  public Path path(String name) {
    return toPath(name, string(name));
  }

  public List<Path> paths(String name) {
    String expected = "an array of strings";
    return member(
            name,
            list -> list.isArray() && list.valueStream().allMatch(JsonNode::isString),
            expected)
        .orElseThrow(() -> invalid(name, expected))
        .valueStream()
        .map(path -> toPath(name, path.asString()))
        .toList();
  }

  private Optional<JsonNode> member(String name, Predicate<JsonNode> fits, String expected) {
    JsonNode value = members.path(name);
    if (value.isMissingNode() || value.isNull()) {
      return Optional.empty();
    }
    if (!fits.test(value)) {
      throw invalid(name, expected);
    }
    return Optional.of(value);
  }

  private static Path toPath(String name, String text) {
    try {
      return Path.of(Misnamed.mended(text));
    } catch (InvalidPathException e) {
      throw invalid(name, "a valid path: " + e.getReason());
    }
  }
}
