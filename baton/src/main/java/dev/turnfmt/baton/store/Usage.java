package dev.turnfmt.baton.store;

import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a model was asked and answered, as its runner counts it.
 *
 * @param input all tokens that were sent, cached ones too
 * @param cached those of the input that were read from a cache
 * @param cost in US dollars; 0 where the runner reports none
 */
public record Usage(long input, long cached, long output, double cost) {
  public static final Usage NONE = new Usage(0, 0, 0, 0);

  public static Usage sum(Stream<Usage> parts) {
    return parts.reduce(NONE, Usage::plus);
  }

  static Usage read(JsonNode json) {
    return new Usage(
        json.path("inputTokens").asLong(0),
        json.path("cachedTokens").asLong(0),
        json.path("outputTokens").asLong(0),
        json.path("cost").asDouble(0));
  }

  public long tokens() {
    return input + output;
  }

  public Usage plus(Usage more) {
    return new Usage(
        input + more.input, cached + more.cached, output + more.output, cost + more.cost);
  }

  public JsonNode toJson() {
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("tokens", tokens())
            .put("inputTokens", input)
            .put("cachedTokens", cached)
            .put("outputTokens", output);
    return cost > 0 ? json.put("cost", cost) : json;
  }
}
