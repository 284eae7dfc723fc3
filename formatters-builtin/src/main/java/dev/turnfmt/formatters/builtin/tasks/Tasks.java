package dev.turnfmt.formatters.builtin.tasks;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Collects what a project runs. */
public final class Tasks {
  private Tasks() {}

  /** Returns the project's tasks, those that enforce most first. */
  public static List<Task> of(Tree tree) {
    List<Task> written =
        Stream.of(
                Pipelines.tasks(tree),
                ManifestScripts.tasks(tree),
                Recipes.tasks(tree),
                ScriptFiles.tasks(tree))
            .flatMap(tasks -> tasks)
            .toList();
    boolean runsManualHooks =
        written.stream().anyMatch(task -> task.script().matches("(?s).*--hook-stage[ =]manual.*"));
    return Stream.of(
            PreCommit.tasks(tree, runsManualHooks),
            Golangci.tasks(tree),
            written.stream(),
            StagedHooks.tasks(tree))
        .flatMap(tasks -> tasks)
        .toList();
  }

  /** Says whether a service checks each change, so that what it does not run is not enforced. */
  public static boolean hasPipeline(Tree tree) {
    return Pipelines.tasks(tree).findAny().isPresent();
  }

  /** Returns a value's strings, at any depth. */
  public static Stream<String> strings(JsonNode node) {
    return node.isContainer()
        ? node.valueStream().flatMap(Tasks::strings)
        : node.isValueNode() && !node.isNull() ? Stream.of(node.asString()) : Stream.empty();
  }

  /** Returns words as shell text that gives them back. */
  public static String quoted(Stream<String> words) {
    return words.map(word -> " '" + word.replace("'", "'\\''") + "'").collect(joining());
  }
}
