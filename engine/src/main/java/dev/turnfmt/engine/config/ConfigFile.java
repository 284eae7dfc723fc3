package dev.turnfmt.engine.config;

import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** One parsed config file, the issues found in it, and the entries that they cost. */
final class ConfigFile {
  static final int MAX_BYTES = 1 << 20;
  static final int MAX_DEPTH = 64;

  private final Path path;
  private final Map<Place, Integer> lines = new HashMap<>();
  private final Map<Place, Issue> issues = new LinkedHashMap<>();
  private final Set<Place> dropped = new HashSet<>();
  private final Set<Place> spoiledEntries = new HashSet<>();
  private final JsonNode tree;

  ConfigFile(ConfigSources.Layer layer) {
    this.path = layer.file();
    this.tree =
        layer.problem().map(problem -> refuse(1, problem)).orElseGet(() -> parse(layer.content()));
  }

  private JsonNode parse(ByteBuffer stored) {
    byte[] content = new byte[stored.remaining()];
    stored.get(0, content);
    if (content.length > MAX_BYTES) {
      return refuse(1, "it is over 1 MiB; make it smaller");
    }
    try {
      return Json.tree(content, this::noteLine);
    } catch (StreamConstraintsException e) {
      String cause = " levels deep, or holds an overlong name or number; simplify it";
      return refuse(1, "it is over " + MAX_DEPTH + cause);
    } catch (JacksonException e) {
      String cause =
          String.valueOf(e.getOriginalMessage()).replaceAll("\\s*\\(start marker at .*", "");
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
      return refuse(line, "it is not valid JSON: " + cause);
    } catch (IOException e) {
      return refuse(1, FileTree.describe(e));
    }
  }

  private void noteLine(Place place, int line) {
    Integer earlier = lines.put(place, line);
    boolean insideRepeatedKey =
        IntStream.range(1, place.steps().size())
            .anyMatch(depth -> issues.containsKey(new Place(place.steps().subList(0, depth))));
    if (earlier != null && !insideRepeatedKey) {
      warn(place, "is also set on line " + earlier + ", which is ignored; keep one of the two");
    }
  }

  private JsonNode refuse(int line, String reason) {
    issues.clear();
    String message = "the file is ignored: " + reason;
    issues.put(Place.ROOT, new Issue(path, Math.max(1, line), "", message, false));
    return JsonNodeFactory.instance.objectNode();
  }

  /** Returns the document as it was written. */
  JsonNode tree() {
    return tree;
  }

  /** Records an issue that costs nothing. */
  void warn(Place place, String message) {
    issues.put(place, issue(place, message, true));
  }

  /** Records an issue, unless its entry is lost already, and drops that entry. */
  void drop(Place place, Place entry, String message) {
    if (dropped.add(entry)) {
      issues.put(place, issue(place, message, false));
      spoiledEntries.add(place.entry());
    }
  }

  void drop(Place place, String message) {
    drop(place, place.entry(), message);
  }

  boolean hasDropped(Place entry) {
    return dropped.contains(entry);
  }

  /** Says whether a tool's entry, or one of its members, was dropped. */
  boolean hasIssueWithin(Place entry) {
    return spoiledEntries.contains(entry);
  }

  private Issue issue(Place place, String message, boolean harmless) {
    return new Issue(path, lines.getOrDefault(place, 1), place.dotted(), message, harmless);
  }

  List<Issue> issues() {
    return issues.values().stream().sorted(Comparator.comparingInt(Issue::line)).toList();
  }

  /** Returns the document less the dropped entries. */
  ObjectNode sound() {
    return (ObjectNode) prune(tree, Place.ROOT);
  }

  private JsonNode prune(JsonNode node, Place place) {
    if (node.isArray()) {
      ArrayNode kept = JsonNodeFactory.instance.arrayNode();
      for (int index = 0; index < node.size(); index++) {
        if (!dropped.contains(place.child(index))) {
          kept.add(prune(node.get(index), place.child(index)));
        }
      }
      return kept;
    }
    if (node.isObject()) {
      ObjectNode kept = JsonNodeFactory.instance.objectNode();
      for (Map.Entry<String, JsonNode> member : node.properties()) {
        if (!dropped.contains(place.child(member.getKey()))) {
          kept.set(member.getKey(), prune(member.getValue(), place.child(member.getKey())));
        }
      }
      return kept;
    }
    return node;
  }
}
