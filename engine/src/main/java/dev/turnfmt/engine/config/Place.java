package dev.turnfmt.engine.config;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The way to a value in a document: member names and array indexes. */
record Place(List<Object> steps) {
  static final Place ROOT = new Place(List.of());

  static Place of(Object... steps) {
    return new Place(List.of(steps));
  }

  Place child(Object step) {
    List<Object> longer = new ArrayList<>(steps);
    longer.add(step);
    return new Place(longer);
  }

  String last() {
    return steps.get(steps.size() - 1).toString();
  }

  JsonNode in(JsonNode document) {
    JsonNode node = document;
    for (Object step : steps) {
      node = step instanceof Integer index ? node.path(index) : node.path(step.toString());
    }
    return node;
  }

  /** Returns the entry that a bad value here spoils: a whole tool, or a whole element of a list. */
  Place entry() {
    if (steps.size() > 2 && List.of("formatters", "linters").contains(steps.get(0).toString())) {
      return new Place(steps.subList(0, 2));
    }
    for (int at = 0; at < steps.size(); at++) {
      if (steps.get(at) instanceof Integer) {
        return new Place(steps.subList(0, at + 1));
      }
    }
    return this;
  }

  /** Returns the key as issues show it, such as {@code exclude[0]}. */
  String dotted() {
    StringBuilder key = new StringBuilder();
    for (Object step : steps) {
      key.append(step instanceof Integer ? "[" + step + "]" : key.isEmpty() ? step : "." + step);
    }
    return key.toString();
  }
}
