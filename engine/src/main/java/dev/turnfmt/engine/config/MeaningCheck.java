package dev.turnfmt.engine.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.engine.base.Glob;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import tools.jackson.databind.JsonNode;

/** Checks what a schema cannot: names, globs, and rules across keys. */
final class MeaningCheck {
  private static final Set<String> HOST_TOOLS =
      Set.of("write", "edit", "bash", "read", "grep", "find", "ls");

  private final KnownNames provided;
  private final Set<String> toolNames = new TreeSet<>();
  private final Set<Place> commands = new HashSet<>();

  /** A name that any of the files declares is known in all of them. */
  MeaningCheck(KnownNames provided, List<ConfigFile> files) {
    this.provided = provided;
    toolNames.addAll(provided.formatters());
    toolNames.addAll(provided.linters());
    for (ConfigFile file : files) {
      for (String section : List.of("formatters", "linters")) {
        for (Map.Entry<String, JsonNode> tool : file.tree().path(section).properties()) {
          toolNames.add(tool.getKey());
          if (tool.getValue().has("command")) {
            commands.add(Place.of(section, tool.getKey()));
          }
        }
      }
    }
  }

  void check(ConfigFile file) {
    JsonNode tree = file.tree();
    tree.path("formatters")
        .forEachEntry(
            (name, entry) -> checkTool(file, "formatters", name, entry, provided.formatters()));
    tree.path("linters")
        .forEachEntry((name, entry) -> checkTool(file, "linters", name, entry, provided.linters()));
    tree.path("chains")
        .forEachEntry(
            (key, chain) -> {
              Place place = Place.of("chains", key);
              checkGlob(file, place, key);
              forEach(chain, place, (at, step) -> checkStep(file, at, step));
            });
    forEach(
        tree.path("exclude"),
        Place.of("exclude"),
        (at, glob) -> checkGlob(file, at, glob.asString("")));
    forEach(
        tree.path("shellMutationDetection").path("snapshotGlobs"),
        Place.of("shellMutationDetection", "snapshotGlobs"),
        (at, glob) -> checkGlob(file, at, glob.asString("")));
    forEach(
        tree.path("formatScope"),
        Place.of("formatScope"),
        (at, directory) -> checkSystemText(file, at, directory.asString("")));
    Set<String> customTools = new HashSet<>();
    forEach(
        tree.path("customMutationTools"),
        Place.of("customMutationTools"),
        (at, tool) -> checkCustomTool(file, at, tool, customTools));
    if (tree.has("changeDetector")) {
      checkKnown(
          file,
          Place.of("changeDetector"),
          "change detector",
          tree.path("changeDetector").asString(""),
          provided.changeDetectors());
    }
  }

  private void checkTool(
      ConfigFile file, String section, String name, JsonNode entry, Set<String> builtIn) {
    Place place = Place.of(section, name);
    forEach(
        entry.path("command"),
        place.child("command"),
        (at, word) -> {
          checkSystemText(file, at, word.asString(""));
          if (word.asString("").contains("$FILE")) {
            file.drop(
                place.child("command"),
                "$FILE is not supported, as paths are appended to the command; remove it, or use"
                    + " \"stdin\": true with {path}");
          }
        });
    entry
        .path("environment")
        .forEachEntry(
            (variable, value) -> {
              checkSystemText(
                  file, place.child("environment").child(variable), variable + value.asString(""));
              if (variable.isEmpty() || variable.contains("=")) {
                file.drop(
                    place.child("environment").child(variable),
                    "is not a valid name for a variable");
              }
            });
    if (file.hasIssueWithin(place)) {
      return;
    }
    if (section.equals("linters") && commands.contains(Place.of("formatters", name))) {
      file.drop(place, "a formatter has the same name; rename one of the two");
    } else if (entry.has("command") && provided.dispatchers().contains(name)) {
      file.warn(
          place,
          "this command replaces the built-in "
              + name
              + " and claims no files; remove it to use the built-in");
    } else if (!commands.contains(place) && !builtIn.contains(name)) {
      file.drop(
          place,
          "has no \"command\", and there is no built-in of this name; "
              + Suggestions.orElse(name, builtIn, "add a command"));
    }
  }

  private void checkStep(ConfigFile file, Place place, JsonNode step) {
    if (step.isString()) {
      checkKnown(file, place, "formatter or linter", step.asString(), toolNames);
    } else if (step.isObject()) {
      List<String> kinds =
          step.propertyNames().stream().filter(key -> !key.equals("options")).toList();
      if (kinds.size() != 1) {
        file.drop(place, "must have exactly one kind of step, such as {\"fallback\": [names]}");
      } else if (provided.stepKinds().contains(kinds.get(0))) {
        forEach(
            step.path(kinds.get(0)),
            place.child(kinds.get(0)),
            (at, name) -> {
              if (name.isString()) {
                checkKnown(file, at, "formatter or linter", name.asString(), toolNames);
              }
            });
      } else {
        checkKnown(file, place, "kind of step", kinds.get(0), provided.stepKinds());
      }
    }
  }

  private static void checkCustomTool(
      ConfigFile file, Place place, JsonNode tool, Set<String> seen) {
    String name = tool.path("toolName").asString("");
    if (HOST_TOOLS.contains(name)) {
      file.drop(place.child("toolName"), "\"" + name + "\" is a built-in tool; remove this entry");
    } else if (tool.has("pathField") == tool.has("pathFields")) {
      file.drop(place, "needs exactly one of \"pathField\" and \"pathFields\"");
    } else if (!seen.add(name)) {
      file.drop(
          place.child("toolName"),
          "\"" + name + "\" is a duplicate; join the two entries with \"pathFields\"");
    }
  }

  private static void checkKnown(
      ConfigFile file, Place place, String what, String name, Set<String> known) {
    if (!known.contains(name)) {
      file.drop(
          place,
          place,
          "unknown "
              + what
              + " \""
              + name
              + "\"; "
              + Suggestions.orElse(name, known, "declare it, or add the plugin that provides it"));
    }
  }

  private static void checkGlob(ConfigFile file, Place place, String glob) {
    checkSystemText(file, place, glob);
    try {
      Glob.of(glob);
    } catch (IllegalArgumentException e) {
      file.drop(place, String.valueOf(e.getMessage()));
    }
  }

  private static void checkSystemText(ConfigFile file, Place place, String text) {
    if (text.indexOf('\0') >= 0 || !UTF_8.newEncoder().canEncode(text)) {
      file.drop(place, "must not hold a NUL or half a surrogate pair");
    }
  }

  private static void forEach(JsonNode array, Place place, BiConsumer<Place, JsonNode> check) {
    for (int index = 0; array.isArray() && index < array.size(); index++) {
      check.accept(place.child(index), array.get(index));
    }
  }
}
