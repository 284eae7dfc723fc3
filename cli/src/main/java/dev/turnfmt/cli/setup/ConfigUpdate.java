package dev.turnfmt.cli.setup;

import dev.turnfmt.api.Evidence.Role;
import dev.turnfmt.cli.settings.JsonText;
import dev.turnfmt.engine.setup.ChainKey;
import dev.turnfmt.engine.setup.Check;
import dev.turnfmt.engine.setup.ConfigText;
import dev.turnfmt.engine.setup.Proposal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/**
 * Adds to a config what a proposal has beyond it. It removes nothing, and overrules no choice: a
 * chain keeps its formatter, and an empty one stays empty.
 */
final class ConfigUpdate {
  private static final JsonPointer TOP = JsonPointer.empty();
  private static final JsonPointer CHAINS = TOP.appendProperty("chains");

  private final Proposal proposal;
  private final JsonNode before;
  private final JsonNode beneath;
  private final ConfigText layout;
  private final List<String> added = new ArrayList<>();
  private final List<String> kept = new ArrayList<>();
  private final List<String> narrowed = new ArrayList<>();
  private JsonText json;

  /**
   * Works out the additions.
   *
   * @param beneath the project's other config, which the file would override
   */
  ConfigUpdate(JsonText existing, JsonNode beneath, Proposal proposal) {
    this.proposal = proposal;
    this.beneath = beneath;
    json = existing;
    before = existing.tree();
    layout = new ConfigText(existing.indent());
    section("chains").forEach((key, chain) -> addChain((String) key, (List<?>) chain));
    for (String name : List.of("formatters", "linters")) {
      section(name).forEach((tool, entry) -> addEntry(name, (String) tool, (Map<?, ?>) entry));
    }
    for (String key : List.of("legacyFiles", "finishClean")) {
      Object policy = proposal.config().get(key);
      if (policy != null && !before.has(key) && !beneath.has(key)) {
        put(TOP, key, policy);
        added.add(key);
      }
    }
  }

  String text() {
    return json.text();
  }

  boolean changesAnything() {
    return !added.isEmpty();
  }

  List<Check> lines() {
    List<Check> lines = new ArrayList<>();
    if (changesAnything()) {
      lines.add(Check.ok("added", String.join(", ", added.stream().distinct().toList())));
    }
    if (!kept.isEmpty()) {
      String keys = String.join(", ", kept);
      lines.add(
          Check.warning(
              "kept",
              "your own choice for " + keys + "; compare it with `turnfmt init --dry-run`"));
    }
    if (!narrowed.isEmpty()) {
      lines.add(
          Check.warning(
              "narrowed",
              "your chains now give "
                  + String.join(", ", narrowed)
                  + " only the files that the project does; set \"files\" to [\"**\"] for all"));
    }
    return lines;
  }

  private Map<?, ?> section(String name) {
    return proposal.config().get(name) instanceof Map<?, ?> members ? members : Map.of();
  }

  private void addChain(String key, List<?> steps) {
    ChainKey proposed = new ChainKey(key);
    Optional<String> own = spelling(before, proposed);
    Optional<JsonNode> inherited = spelling(beneath, proposed).map(beneath.path("chains")::path);
    if (own.isPresent()) {
      JsonPointer chain = CHAINS.appendProperty(own.get());
      if (steps.stream().filter(step -> !addStep(chain, step)).count() > 0) {
        kept.add(own.get());
      }
    } else if (inherited.isPresent()) {
      if (!steps.stream().allMatch(step -> mentions(inherited.get(), step.toString()))) {
        kept.add(key);
      }
    } else if (overrulesAChoice(proposed)) {
      kept.add(key);
    } else {
      put(container(TOP, "chains"), key, steps);
      steps.forEach(step -> added.add(step + " to chains"));
    }
  }

  private static Optional<String> spelling(JsonNode config, ChainKey proposed) {
    return config.path("chains").propertyNames().stream()
        .filter(key -> new ChainKey(key).means(proposed))
        .findFirst();
  }

  private boolean overrulesAChoice(ChainKey proposed) {
    return Stream.of(before, beneath)
        .flatMap(config -> config.path("chains").propertyStream())
        .filter(chain -> proposed.takesFrom(new ChainKey(chain.getKey())))
        .anyMatch(chain -> differsFromProposal(new ChainKey(chain.getKey()), chain.getValue()));
  }

  private boolean differsFromProposal(ChainKey key, JsonNode chain) {
    List<?> proposed =
        section("chains").entrySet().stream()
            .filter(entry -> key.means(new ChainKey((String) entry.getKey())))
            .flatMap(entry -> ((List<?>) entry.getValue()).stream())
            .toList();
    return chain.isEmpty()
        || !chain.valueStream().allMatch(step -> proposed.contains(step.asString("")));
  }

  /** Returns whether the chain now has the step. */
  private boolean addStep(JsonPointer place, Object step) {
    JsonNode chain = json.tree().at(place);
    if (!(step instanceof String tool) || mentions(chain, tool)) {
      return true;
    }
    List<Role> roles = chain.valueStream().map(this::role).toList();
    Role role = proposal.roles().getOrDefault(tool, Role.LAYOUT);
    if (!chain.isArray() || chain.isEmpty() || (role == Role.LAYOUT && roles.contains(role))) {
      return false;
    }
    int index = (int) roles.stream().takeWhile(other -> other.compareTo(role) <= 0).count();
    json = json.insert(place, index, layout.value(tool, "", 0));
    added.add(tool + " to chains");
    return true;
  }

  /** A step that is not known to be anything else is taken for the person's formatter. */
  private Role role(JsonNode step) {
    String name = step.asString("");
    return before.path("linters").has(name)
        ? Role.LINTER
        : proposal.roles().getOrDefault(name, Role.LAYOUT);
  }

  private static boolean mentions(JsonNode steps, String tool) {
    return steps.isContainer()
        ? steps.valueStream().anyMatch(step -> mentions(step, tool))
        : tool.equals(steps.asString(""));
  }

  private void addEntry(String section, String tool, Map<?, ?> proposed) {
    JsonNode own = before.path(section).path(tool);
    JsonNode inherited = beneath.path(section).path(tool);
    Predicate<Object> isSet = key -> own.has((String) key) || inherited.has((String) key);
    if (isSet.test("command") || !isInAChain(json.tree(), tool)) {
      return;
    }
    Map<Object, Object> missing = new LinkedHashMap<>(proposed);
    missing
        .keySet()
        .removeIf(key -> isSet.test(key) || (key.equals("cwd") && isSet.test("cwdMarker")));
    if (missing.containsKey("files") && isInAChain(before, tool)) {
      narrowed.add(tool);
    }
    String name = section + "." + tool;
    JsonPointer entry = TOP.appendProperty(section).appendProperty(tool);
    if (own.isMissingNode() && !missing.isEmpty()) {
      put(container(TOP, section), tool, missing);
      added.add(name);
      return;
    }
    missing.forEach(
        (key, value) -> {
          put(entry, (String) key, value);
          added.add(name + "." + key);
        });
    if (own.path("exclude").isArray() && proposed.get("exclude") instanceof List<?> globs) {
      addExclusions(entry.appendProperty("exclude"), globs, name + ".exclude");
    }
  }

  private boolean isInAChain(JsonNode config, String tool) {
    return mentions(config.path("chains"), tool) || mentions(beneath.path("chains"), tool);
  }

  private void addExclusions(JsonPointer list, List<?> globs, String name) {
    for (Object glob : globs) {
      JsonNode present = json.tree().at(list);
      if (!mentions(present, (String) glob)) {
        json = json.insert(list, present.size(), layout.value(glob, "", 0));
        added.add(name);
      }
    }
  }

  private JsonPointer container(JsonPointer object, String key) {
    if (!json.tree().at(object).has(key)) {
      put(object, key, Map.of());
    }
    return object.appendProperty(key);
  }

  private void put(JsonPointer object, String key, Object value) {
    json = json.put(object, key, indent -> layout.value(value, indent, key.length() + 4));
  }
}
