package dev.turnfmt.formatters.builtin.tasks;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.formatters.builtin.scope.FileSet;
import dev.turnfmt.formatters.builtin.scope.PathRegex;
import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads a config of golangci-lint as a call of it, and of each formatter that it enforces. */
final class Golangci {
  private Golangci() {}

  static Stream<Task> tasks(Tree tree) {
    return tree.named("\\.golangci\\.(ya?ml|toml|json)").stream()
        .map(file -> task(file, tree.parse(file)));
  }

  private static Task task(String file, JsonNode config) {
    String folder = Tree.folderOf(file);
    String script =
        at(config, "/formatters/enable", "/linters/enable")
            .filter(name -> name.matches("gofmt|gofumpt|goimports|gci|golines"))
            .map(name -> name + Tasks.quoted(arguments(name, config)))
            .collect(joining("\n", "golangci-lint run\n", ""));
    FileSet exclude =
        FileSet.union(
            at(
                    config,
                    "/formatters/exclusions/paths",
                    "/issues/exclude-dirs",
                    "/issues/exclude-files",
                    "/run/skip-dirs",
                    "/run/skip-files")
                .flatMap(regex -> PathRegex.search(folder, regex).stream()));
    return new Task(
        file, "", folder, script, Optional.of(Hook.enforced(FileSet.folder(folder), exclude)));
  }

  private static Stream<String> arguments(String name, JsonNode config) {
    JsonNode current = config.at("/formatters/settings/" + name);
    JsonNode settings = current.isMissingNode() ? config.at("/linters-settings/" + name) : current;
    String local = Tasks.strings(settings.path("local-prefixes")).collect(joining(","));
    if (name.equals("gofmt") && settings.path("simplify").asBoolean(true)) {
      return Stream.of("-s");
    }
    if (settings.path("extra-rules").asBoolean(false)) {
      return Stream.of("-extra");
    }
    return local.isEmpty() ? Stream.empty() : Stream.of("-local=" + local);
  }

  private static Stream<String> at(JsonNode config, String... pointers) {
    return Stream.of(pointers).map(config::at).flatMap(Tasks::strings);
  }
}
