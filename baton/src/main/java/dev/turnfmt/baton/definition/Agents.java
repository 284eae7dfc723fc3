package dev.turnfmt.baton.definition;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The agents of a project: the nearest {@code .pi/agents} wins over the person's, which wins over
 * the built-in ones.
 */
public final class Agents {
  private static final Pattern FRONT_MATTER =
      Pattern.compile("(?s)\\s*(---[ \\t]*\n.*?\n)---[ \\t]*(?:\n(.*))?");
  private static final Pattern NAME_LINE = Pattern.compile("(?m)^name:\\s*[\"']?(.*?)[\"']?\\s*$");

  private final Map<String, Supplier<Agent>> byName = new TreeMap<>();
  private final List<String> unreadable = new ArrayList<>();

  /** Takes the folder of the person's Pi settings. */
  public Agents(Path project, Path piFolder) {
    for (String name : List.of("worker.md", "reviewer.md")) {
      add("builtin:" + name, TextFiles.builtIn(name));
    }
    addAll(piFolder.resolve("agents"));
    Stream.iterate(project, Objects::nonNull, Path::getParent)
        .map(folder -> folder.resolve(".pi/agents"))
        .filter(Files::isDirectory)
        .findFirst()
        .ifPresent(this::addAll);
  }

  /**
   * Returns an agent, and refuses if its file is at fault, since another of its name might have
   * more tools.
   */
  public Optional<Agent> find(String name) {
    return Optional.ofNullable(byName.get(name)).map(Supplier::get);
  }

  String describeUnknown(String name) {
    return "there is no agent \""
        + name
        + "\"; add it to .pi/agents, or use one of "
        + String.join(", ", byName.keySet())
        + unreadable.stream().map(problem -> "\n  passed over " + problem).collect(joining());
  }

  private void addAll(Path folder) {
    for (Path file : TextFiles.in(folder, "md")) {
      try {
        add(file.toString(), TextFiles.read(file));
      } catch (BatonRefusal e) {
        unreadable.add(String.valueOf(e.getMessage()));
      }
    }
  }

  private void add(String file, String text) {
    Matcher parts = FRONT_MATTER.matcher(text);
    Matcher name = NAME_LINE.matcher(parts.matches() ? parts.group(1) : "");
    if (!name.find()) {
      throw new BatonRefusal(file + ":1: it has no front matter with a name");
    }
    try {
      Agent agent =
          parse(
              YamlValue.parse(file, parts.group(1)).members(),
              requireNonNullElse(parts.group(2), "").strip());
      byName.put(agent.name(), () -> agent);
    } catch (BatonRefusal e) {
      byName.put(
          name.group(1),
          () -> {
            throw e;
          });
    }
  }

  private static Agent parse(Map<String, YamlValue> keys, String body) {
    Optional<List<String>> tools = Optional.ofNullable(keys.get("tools")).flatMap(Agents::tools);
    return new Agent(
        WorkflowParser.text(keys, "name").orElse(""), tools, WorkflowParser.model(keys), body);
  }

  /** An empty list means none. A text that names no tool means all, as it does for pi-baton. */
  private static Optional<List<String>> tools(YamlValue value) {
    List<String> names =
        (value.isList() ? value.texts().stream() : Stream.of(value.text().split(",")))
            .map(String::strip)
            .filter(tool -> !tool.isEmpty())
            .toList();
    return names.isEmpty() && !value.isList() ? Optional.empty() : Optional.of(names);
  }
}
