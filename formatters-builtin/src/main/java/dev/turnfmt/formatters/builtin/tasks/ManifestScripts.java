package dev.turnfmt.formatters.builtin.tasks;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads the named scripts in JSON, TOML and YAML files: npm's, Deno's, Hatch's and their like. */
final class ManifestScripts {
  private static final String FILES =
      "package\\.json|composer\\.json|deno\\.jsonc?|(pyproject|hatch|pixi|tox|\\.?mise)\\.toml|Pipfile"
          + "|[Tt]askfile(\\.dist)?\\.ya?ml";
  private static final List<String> COMMAND_KEYS =
      List.of(
          "cmd", "cmds", "command", "commands", "run", "shell", "composite", "sequence", "chain");

  private ManifestScripts() {}

  static Stream<Task> tasks(Tree tree) {
    return tree.named(FILES).stream().flatMap(file -> tasks(file, tree.parse(file)));
  }

  private static Stream<Task> tasks(String file, JsonNode manifest) {
    Stream<JsonNode> tables =
        file.endsWith(".toml")
            ? Stream.of("scripts", "tasks", "env").flatMap(key -> manifest.findValues(key).stream())
            : Stream.of(manifest.path("scripts"), manifest.path("tasks"));
    Variables variables = Variables.assignedIn("").with(manifest.path("vars"));
    return tables.flatMap(JsonNode::propertyStream).map(script -> task(file, script, variables));
  }

  private static Task task(String file, Map.Entry<String, JsonNode> script, Variables variables) {
    JsonNode value = script.getValue();
    String folder = value.path(value.has("dir") ? "dir" : "cwd").asString("");
    // In a package script a line break can only be inside a quoted word.
    String commands =
        file.endsWith("package.json") ? commands(value).replace('\n', ' ') : commands(value);
    return new Task(
        file,
        script.getKey(),
        Tree.join(Tree.folderOf(file), folder),
        variables.fill(Variables.joined(Recipes.withoutPlaceholders(commands))));
  }

  /** A list holds commands, unless it is the words of one. */
  private static String commands(JsonNode value) {
    if (value.isObject()) {
      return COMMAND_KEYS.stream().map(key -> commands(value.path(key))).collect(joining("\n"));
    }
    if (value.isArray()) {
      boolean isWords = value.valueStream().allMatch(it -> it.asString(" ").matches("\\S+"));
      return value
          .valueStream()
          .map(ManifestScripts::commands)
          .collect(joining(isWords ? " " : "\n"));
    }
    return value.asString("");
  }
}
