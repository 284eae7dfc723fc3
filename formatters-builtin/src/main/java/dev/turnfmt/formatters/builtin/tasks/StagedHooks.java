package dev.turnfmt.formatters.builtin.tasks;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.formatters.builtin.evidence.Manifests;
import dev.turnfmt.formatters.builtin.scope.FileSet;
import dev.turnfmt.formatters.builtin.scope.Globs;
import dev.turnfmt.formatters.builtin.scope.PathRegex;
import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads the hooks of lint-staged, nano-staged and lefthook. */
final class StagedHooks {
  private static final String STRING = "'([^'\\n]*+)'|\"([^\"\\n]*+)\"|`([^`]*+)`";

  /** In a config that is a program: a key that looks like a glob, and all up to the next one. */
  private static final Pattern GLOB_KEY =
      Pattern.compile("['\"]([^'\"\\n]*\\*[^'\"\\n]*)['\"]\\s*:");

  private static final Pattern NEGATED = Pattern.compile("(.*)!\\((.*)\\)(.*)");

  private StagedHooks() {}

  static Stream<Task> tasks(Tree tree) {
    return Stream.of(
            tree.named("package\\.json").stream()
                .flatMap(
                    file ->
                        Stream.of("lint-staged", "nano-staged")
                            .flatMap(key -> byGlob(file, tree.parse(file).path(key)))),
            tree.named("\\.lintstagedrc(\\.(json|ya?ml))?|\\.?nano-staged\\.json").stream()
                .flatMap(file -> byGlob(file, Manifests.jsonOrYaml(tree.text(file)))),
            tree.named("(\\.lintstagedrc|lint-staged\\.config)\\.[cm]?[jt]s").stream()
                .flatMap(file -> inProgram(file, tree.text(file))),
            tree.named("\\.?lefthook\\.(ya?ml|toml|jsonc?)").stream()
                .flatMap(
                    file ->
                        tree.parse(file)
                            .valueStream()
                            .flatMap(hook -> lefthook(file, hook, List.of()))))
        .flatMap(tasks -> tasks);
  }

  private static Stream<Task> byGlob(String file, JsonNode config) {
    return config
        .propertyStream()
        .map(rule -> staged(file, rule.getKey(), Tasks.strings(rule.getValue())));
  }

  private static Stream<Task> inProgram(String file, String text) {
    Stream.Builder<Task> tasks = Stream.builder();
    Matcher key = GLOB_KEY.matcher(text);
    for (boolean more = key.find(); more; ) {
      String glob = key.group(1);
      int start = key.end();
      more = key.find();
      Stream<String> commands =
          Pattern.compile(STRING)
              .matcher(text.substring(start, more ? key.start() : text.length()))
              .results()
              .map(it -> it.group().substring(1, it.group().length() - 1))
              .map(command -> command.replaceAll("\\$\\{.*", ""));
      tasks.add(staged(file, glob, commands));
    }
    return tasks.build();
  }

  private static Task staged(String file, String glob, Stream<String> commands) {
    String folder = Tree.folderOf(file);
    Matcher negated = NEGATED.matcher(glob);
    Hook hook =
        negated.matches()
            ? Hook.local(
                floating(folder, negated.replaceFirst("$1*$3")),
                floating(folder, negated.replaceFirst("$1@($2)$3")))
            : Hook.local(floating(folder, glob), FileSet.NONE);
    return new Task(file, glob, folder, commands.collect(joining("\n")), Optional.of(hook));
  }

  private static FileSet floating(String folder, String glob) {
    return FileSet.of(List.of(Globs.floating(folder, glob)));
  }

  /** A job takes the settings that it lacks from the groups round it. */
  private static Stream<Task> lefthook(String file, JsonNode group, List<JsonNode> outer) {
    return Stream.of("commands", "jobs")
        .flatMap(key -> group.path(key).valueStream())
        .flatMap(
            job -> {
              List<JsonNode> nested = Stream.concat(Stream.of(job), outer.stream()).toList();
              return job.has("group")
                  ? lefthook(file, job.path("group"), nested)
                  : Stream.of(lefthookJob(file, job.path("run").asString(""), nested));
            });
  }

  private static Task lefthookJob(String file, String run, List<JsonNode> nested) {
    String folder = Tree.join("", Tasks.strings(setting("root", nested)).findFirst().orElse(""));
    JsonNode globs = setting("glob", nested);
    JsonNode exclude = setting("exclude", nested);
    FileSet files =
        globs.isMissingNode()
            ? FileSet.folder(folder)
            : FileSet.of(Tasks.strings(globs).map(it -> crossingFolders(folder, it)).toList());
    FileSet excluded =
        exclude
            .stringValueOpt()
            .flatMap(regex -> PathRegex.search("", regex))
            .orElseGet(
                () ->
                    FileSet.of(Tasks.strings(exclude).map(it -> crossingFolders("", it)).toList()));
    String script = Variables.joined(run).replaceAll("[\"']?\\{(\\w+_)?files}[\"']?", "");
    return new Task(file, "", folder, script, Optional.of(Hook.local(files, excluded)));
  }

  /** Its globs start at the top of the work tree, and their star crosses folders. */
  private static String crossingFolders(String root, String glob) {
    return glob.contains("/") && !glob.startsWith("**/")
        ? Globs.within("", glob.replaceFirst("(?<!\\*)/\\*(?=[^/*]*$)", "/**/*"))
        : Globs.floating(root, glob);
  }

  private static JsonNode setting(String key, List<JsonNode> nested) {
    return nested.stream().filter(it -> it.has(key)).findFirst().orElse(nested.get(0)).path(key);
  }
}
