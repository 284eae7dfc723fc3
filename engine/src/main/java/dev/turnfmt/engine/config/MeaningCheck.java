package dev.turnfmt.engine.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.commands.syntax.Glob;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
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
    members(file, Place.of("formatters"), (at, tool) -> checkTool(file, at, tool));
    members(file, Place.of("linters"), (at, tool) -> checkTool(file, at, tool));
    members(
        file,
        Place.of("chains"),
        (key, chain) -> {
          checkGlob(file, key, key.last());
          elements(file, key, (at, step) -> checkStep(file, at, step));
        });
    for (Place globs :
        List.of(
            Place.of("exclude"),
            Place.of("include"),
            Place.of("shellMutationDetection", "snapshotGlobs"))) {
      elements(file, globs, (at, glob) -> checkGlob(file, at, glob.asString("")));
    }
    elements(file, Place.of("formatScope"), (at, path) -> checkText(file, at, path.asString("")));
    Set<String> seen = new HashSet<>();
    elements(
        file, Place.of("customMutationTools"), (at, tool) -> checkCustomTool(file, at, tool, seen));
    if (file.tree().has("changeDetector")) {
      String id = file.tree().path("changeDetector").asString("");
      checkKnown(
          file, Place.of("changeDetector"), "change detector", id, provided.changeDetectors());
    }
  }

  private void checkTool(ConfigFile file, Place place, JsonNode entry) {
    elements(
        file, place.child("command"), (at, word) -> checkWord(file, place, at, word.asString("")));
    members(file, place.child("environment"), (at, value) -> checkVariable(file, at, value));
    elements(file, place.child("args"), (at, word) -> checkText(file, at, word.asString("")));
    for (String key : List.of("files", "exclude")) {
      elements(file, place.child(key), (at, glob) -> checkGlob(file, at, glob.asString("")));
    }
    checkFolder(file, place, entry);
    checkArguments(file, place, entry.path("args"));
    if (!commands.contains(place)) {
      checkOptions(file, place, place.last(), provided.toolOptions());
    }
    if (file.hasIssueWithin(place)) {
      return;
    }
    String name = place.last();
    boolean isLinter = place.equals(Place.of("linters", name));
    Set<String> builtIn = isLinter ? provided.linters() : provided.formatters();
    if (isLinter && commands.contains(Place.of("formatters", name))) {
      file.drop(place, "a formatter has the same name; rename one of the two");
    } else if (entry.has("command") && provided.dispatchers().contains(name)) {
      String fix = " and claims no files; remove it to use the built-in";
      file.warn(place, "this command replaces the built-in " + name + fix);
    } else if (!commands.contains(place) && !builtIn.contains(name)) {
      String fix = Suggestions.orElse(name, builtIn, "add a command");
      file.drop(place, "has no \"command\", and there is no built-in of this name; " + fix);
    }
  }

  private static void checkFolder(ConfigFile file, Place tool, JsonNode entry) {
    String marker = entry.path("cwdMarker").asString("");
    checkText(file, tool.child("cwd"), entry.path("cwd").asString(""));
    checkText(file, tool.child("cwdMarker"), marker);
    if (entry.has("cwd") && entry.has("cwdMarker")) {
      file.drop(tool.child("cwdMarker"), "cannot stand beside \"cwd\"; keep one of the two");
    } else if (marker.matches("(?s)/.*|.*[*?].*")) {
      file.drop(tool.child("cwdMarker"), "must be a file's exact name, such as \"package.json\"");
    }
  }

  /** A user's own command takes any. */
  private void checkArguments(ConfigFile file, Place tool, JsonNode arguments) {
    String name = tool.last();
    boolean isBuiltIn = provided.formatters().contains(name) || provided.linters().contains(name);
    if (isBuiltIn && !commands.contains(tool) && !arguments.isEmpty() && !file.hasDropped(tool)) {
      provided
          .argumentProblem()
          .apply(name, arguments.valueStream().map(JsonNode::asString).toList())
          .ifPresent(problem -> file.drop(tool.child("args"), problem));
    }
  }

  /**
   * Without an option that was surely meant, a tool would format in another style, so that costs
   * the entry. Any other may be a remark, or one for another version of the plugin.
   */
  private static void checkOptions(
      ConfigFile file, Place entry, String id, Map<String, Set<String>> declared) {
    Set<String> known = declared.get(id);
    if (known == null) {
      return;
    }
    String taken = known.isEmpty() ? "none" : String.join(", ", new TreeSet<>(known));
    for (String name : entry.child("options").in(file.tree()).propertyNames()) {
      Place place = entry.child("options").child(name);
      if (!known.contains(name)) {
        Suggestions.of(name, known)
            .ifPresentOrElse(
                fix -> file.drop(place, "unknown option; " + fix),
                () ->
                    file.warn(
                        place, "unknown option, which is ignored; " + id + " takes " + taken));
      }
    }
  }

  private static void checkWord(ConfigFile file, Place tool, Place place, String word) {
    checkText(file, place, word);
    if (word.contains("$FILE")) {
      String fix = "remove it, or use \"stdin\": true with {path}";
      file.drop(
          tool.child("command"),
          "$FILE is not supported, as paths are appended to the command; " + fix);
    }
  }

  private static void checkVariable(ConfigFile file, Place place, JsonNode value) {
    checkText(file, place, place.last() + value.asString(""));
    if (place.last().isEmpty() || place.last().contains("=")) {
      file.drop(place, "is not a valid name for a variable");
    }
  }

  private void checkStep(ConfigFile file, Place place, JsonNode step) {
    List<String> kinds =
        step.propertyNames().stream().filter(key -> !key.equals("options")).toList();
    if (!step.isObject()) {
      checkName(file, place, step);
    } else if (kinds.size() != 1) {
      file.drop(place, "must have exactly one kind of step, such as {\"fallback\": [names]}");
    } else if (provided.stepKinds().contains(kinds.get(0))) {
      elements(file, place.child(kinds.get(0)), (at, name) -> checkName(file, at, name));
      checkOptions(file, place, kinds.get(0), provided.stepOptions());
    } else {
      checkKnown(file, place, "kind of step", kinds.get(0), provided.stepKinds());
    }
  }

  private void checkName(ConfigFile file, Place place, JsonNode name) {
    if (name.isString()) {
      checkKnown(file, place, "formatter or linter", name.asString(), toolNames);
    }
  }

  private static void checkCustomTool(
      ConfigFile file, Place place, JsonNode tool, Set<String> seen) {
    String name = tool.path("toolName").asString("");
    if (HOST_TOOLS.contains(name)) {
      file.drop(place.child("toolName"), "\"" + name + "\" is a built-in tool; remove this entry");
    } else if (Stream.of("pathField", "pathFields", "patchField").filter(tool::has).count() != 1) {
      file.drop(place, "needs exactly one of \"pathField\", \"pathFields\" and \"patchField\"");
    } else if (!seen.add(name)) {
      String fix =
          tool.has("patchField") ? "keep one entry" : "join the two entries with \"pathFields\"";
      file.drop(place.child("toolName"), "\"" + name + "\" is a duplicate; " + fix);
    }
  }

  private static void checkKnown(
      ConfigFile file, Place place, String what, String name, Set<String> known) {
    if (!known.contains(name)) {
      String fix =
          Suggestions.orElse(name, known, "declare it, or add the plugin that provides it");
      file.drop(place, place, "unknown " + what + " \"" + name + "\"; " + fix);
    }
  }

  private static void checkGlob(ConfigFile file, Place place, String glob) {
    checkText(file, place, glob);
    try {
      Glob.of(glob);
    } catch (IllegalArgumentException e) {
      file.drop(place, String.valueOf(e.getMessage()));
    }
  }

  private static void checkText(ConfigFile file, Place place, String text) {
    if (text.indexOf('\0') >= 0 || !UTF_8.newEncoder().canEncode(text)) {
      file.drop(place, "must not hold a NUL or half a surrogate pair");
    }
  }

  private static void members(ConfigFile file, Place object, BiConsumer<Place, JsonNode> check) {
    object.in(file.tree()).forEachEntry((name, value) -> check.accept(object.child(name), value));
  }

  private static void elements(ConfigFile file, Place place, BiConsumer<Place, JsonNode> check) {
    JsonNode array = place.in(file.tree());
    for (int index = 0; array.isArray() && index < array.size(); index++) {
      check.accept(place.child(index), array.get(index));
    }
  }
}
