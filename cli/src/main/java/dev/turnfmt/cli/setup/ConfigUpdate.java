package dev.turnfmt.cli.setup;

import dev.turnfmt.api.Evidence.Role;
import dev.turnfmt.cli.settings.JsonText;
import dev.turnfmt.engine.setup.Check;
import dev.turnfmt.engine.setup.ConfigText;
import dev.turnfmt.engine.setup.Proposal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/**
 * Adds to a config what a proposal has beyond it. It takes nothing away, and overrules no choice: a
 * chain keeps its formatter, and an empty one stays empty.
 */
final class ConfigUpdate {
  private static final JsonPointer TOP = JsonPointer.empty();
  private static final JsonPointer CHAINS = TOP.appendProperty("chains");

  private final Proposal proposal;
  private final JsonNode before;
  private final ConfigText layout;
  private final List<String> added = new ArrayList<>();
  private final List<String> kept = new ArrayList<>();
  private JsonText json;

  ConfigUpdate(JsonText existing, Proposal proposal) {
    this.proposal = proposal;
    json = existing;
    before = existing.tree();
    layout = new ConfigText(existing.indent());
    section("chains").forEach((key, chain) -> addChain((String) key, (List<?>) chain));
    for (String name : List.of("formatters", "linters")) {
      section(name).forEach((tool, entry) -> addEntry(name, (String) tool, (Map<?, ?>) entry));
    }
    Object policy = proposal.config().get("legacyFiles");
    if (policy != null && !before.has("legacyFiles")) {
      put(TOP, "legacyFiles", policy);
      added.add("legacyFiles");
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
    return lines;
  }

  private Map<?, ?> section(String name) {
    return proposal.config().get(name) instanceof Map<?, ?> members ? members : Map.of();
  }

  private void addChain(String key, List<?> steps) {
    Optional<String> own = ownKey(key);
    if (own.isPresent()) {
      JsonPointer chain = CHAINS.appendProperty(own.get());
      if (steps.stream().filter(step -> !addStep(chain, step)).count() > 0) {
        kept.add(own.get());
      }
    } else if (suffixesOf(key).anyMatch(this::differsFromProposal)) {
      kept.add(key);
    } else {
      put(container(TOP, "chains"), key, steps);
      steps.forEach(step -> added.add(step + " to chains"));
    }
  }

  /** A bare word stands for its suffix too. */
  private Optional<String> ownKey(String key) {
    return Stream.of(key, key.replaceFirst("^\\.", ""), "*" + key, "**/*" + key)
        .filter(before.path("chains")::has)
        .findFirst();
  }

  /** A new glob would take these from their chains. */
  private static Stream<String> suffixesOf(String key) {
    int start = key.lastIndexOf("/*.");
    return start < 0
        ? Stream.empty()
        : Stream.of(key.substring(start + 3).replaceAll("[{}]", "").split(",")).map(it -> "." + it);
  }

  private boolean differsFromProposal(String suffix) {
    List<?> proposed = section("chains").get(suffix) instanceof List<?> steps ? steps : List.of();
    return ownKey(suffix)
        .map(before.path("chains")::path)
        .filter(
            own ->
                own.isEmpty()
                    || !own.valueStream().allMatch(it -> proposed.contains(it.asString(""))))
        .isPresent();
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

  private void addEntry(String section, String tool, Map<?, ?> members) {
    JsonNode own = before.path(section).path(tool);
    if (own.has("command") || !mentions(json.tree().path("chains"), tool)) {
      return;
    }
    String name = section + "." + tool;
    if (own.isMissingNode()) {
      put(container(TOP, section), tool, members);
      added.add(name);
      return;
    }
    JsonPointer entry = TOP.appendProperty(section).appendProperty(tool);
    members.forEach(
        (key, value) -> {
          JsonNode present = own.path((String) key);
          if (present.isMissingNode() && !(key.equals("cwd") && own.has("cwdMarker"))) {
            put(entry, (String) key, value);
            added.add(name + "." + key);
          } else if (key.equals("exclude") && present.isArray()) {
            addExclusions(entry.appendProperty("exclude"), (List<?>) value, name + ".exclude");
          }
        });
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
