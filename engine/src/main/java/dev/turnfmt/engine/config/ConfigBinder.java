package dev.turnfmt.engine.config;

import static java.util.stream.Collectors.toMap;

import dev.turnfmt.api.Options;
import dev.turnfmt.commands.syntax.Glob;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Turns a merged, checked document into a {@link Config}. */
final class ConfigBinder {
  /** The member by which the loader marks a {@link Config.ToolEntry#faulty} entry. */
  static final String FAULTY = "$faulty";

  private ConfigBinder() {}

  static Config bind(JsonNode tree, ConfigSources sources) {
    JsonNode output = tree.path("formatterOutput");
    JsonNode bus = tree.path("eventBusMutationChannel");
    JsonNode shell = tree.path("shellMutationDetection");
    return new Config(
        members(tree.path("chains"), chain -> chain.valueStream().map(ConfigBinder::step).toList()),
        members(tree.path("formatters"), ConfigBinder::tool),
        members(tree.path("linters"), ConfigBinder::tool),
        Duration.ofMillis(tree.path("commandTimeoutMs").asInt(10_000)),
        scope(tree.path("formatScope"), sources),
        globs(tree.path("exclude")),
        globs(tree.path("include")),
        tree.path("maxFileBytes").asInt(5 << 20),
        tree.path("flushOn").asString("").equals("edit"),
        Config.LegacyFiles.valueOf(constant(tree.path("legacyFiles").asString("whole"))),
        tree.path("lintReport").asString("").equals("all"),
        tree.path("finishClean").asBoolean(false),
        tree.path("steeringDetail").asString("").equals("diff"),
        tree.path("changeDetector").asString("sha256"),
        new Config.Output(
            Config.Streams.valueOf(constant(output.path("onFailure").asString("none"))),
            output.path("maxBytes").asInt(4096),
            output.path("maxLines").asInt(40)),
        tree.path("hideSummariesInTui").asBoolean(false),
        tree.path("customMutationTools")
            .valueStream()
            .collect(toMap(tool -> tool.path("toolName").asString(), ConfigBinder::customTool)),
        new Config.EventBus(
            bus.path("enabled").asBoolean(true),
            bus.path("channel").asString("autoformat:touched")),
        new Config.Shell(
            shell.path("enabled").asBoolean(false),
            shell.path("argumentParsing").asBoolean(true),
            shell.path("workTree").asBoolean(true),
            globs(shell.path("snapshotGlobs")),
            shell.path("wrappers").findValuesAsString("prefix")));
  }

  private static Config.Step step(JsonNode step) {
    Options options = Options.of(Json.plainObject(step.path("options")));
    return step.propertyNames().stream()
        .filter(key -> !key.equals("options"))
        .findFirst()
        .map(kind -> new Config.Step(kind, strings(step.path(kind)), options))
        .orElseGet(() -> new Config.Step(Config.SINGLE, List.of(step.asString()), options));
  }

  private static Config.ToolEntry tool(JsonNode entry) {
    return new Config.ToolEntry(
        strings(entry.path("command")),
        members(entry.path("environment"), JsonNode::asString),
        entry.path("disabled").asBoolean(false),
        entry.path("stdin").asBoolean(false),
        entry.optional("removesCode").map(JsonNode::asBoolean),
        entry.path("format").asString("").equals("sarif"),
        entry.path("scope").asString("").equals("project"),
        Options.of(Json.plainObject(entry.path("options"))),
        strings(entry.path("args")),
        globs(entry.path("files")),
        globs(entry.path("exclude")),
        entry.optional("cwd").map(JsonNode::asString),
        entry.optional("cwdMarker").map(JsonNode::asString),
        entry.optional("timeoutMs").map(millis -> Duration.ofMillis(millis.asInt())),
        entry.has(FAULTY));
  }

  private static List<Path> scope(JsonNode scope, ConfigSources sources) {
    if (scope.isArray()) {
      return strings(scope).stream()
          .map(typed -> FileTree.real(directory(typed, sources)))
          .toList();
    }
    Optional<Path> top = sources.workTree().filter(any -> !scope.asString("").equals("cwd"));
    return List.of(top.orElse(sources.cwd()));
  }

  private static Path directory(String typed, ConfigSources sources) {
    boolean inHome = typed.matches("~(/.*)?");
    return inHome ? Path.of(sources.home() + typed.substring(1)) : sources.root().resolve(typed);
  }

  private static Config.CustomTool customTool(JsonNode tool) {
    return new Config.CustomTool(
        tool.has("pathField")
            ? List.of(tool.path("pathField").asString())
            : strings(tool.path("pathFields")),
        tool.optional("patchField").map(JsonNode::asString));
  }

  private static <T> Map<String, T> members(JsonNode object, Function<JsonNode, T> bind) {
    Map<String, T> members = new LinkedHashMap<>();
    object.forEachEntry((name, value) -> members.put(name, bind.apply(value)));
    return Collections.unmodifiableMap(members);
  }

  private static List<Glob> globs(JsonNode array) {
    return strings(array).stream().map(Glob::of).toList();
  }

  private static List<String> strings(JsonNode array) {
    return array.valueStream().map(JsonNode::asString).toList();
  }

  private static String constant(String word) {
    return word.toUpperCase(Locale.ROOT).replace('-', '_');
  }
}
