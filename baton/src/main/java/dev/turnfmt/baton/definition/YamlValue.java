package dev.turnfmt.baton.definition;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * A value in a YAML file that knows its key and line, and refuses with them when it has the wrong
 * shape.
 */
final class YamlValue {
  /** Far more than any real definition has once its aliases are expanded. */
  private static final int MAX_VALUES = 100_000;

  private static final int MAX_DEPTH = 64;

  private final String file;
  private final String key;
  private final int line;
  private final Node node;

  private YamlValue(String file, String key, int line, Node node) {
    this.file = file;
    this.key = key;
    this.line = line;
    this.node = node;
  }

  static YamlValue parse(String file, String text) {
    try {
      LoadSettings settings =
          LoadSettings.builder().setMaxAliasesForCollections(MAX_VALUES).build();
      Node root =
          new Composer(settings, new ParserImpl(settings, new StreamReader(settings, text)))
              .getSingleNode()
              .orElseThrow(() -> new BatonRefusal(file + ":1: the file is empty"));
      if (remainingAfter(root, MAX_VALUES, 0) < 0) {
        throw new BatonRefusal(
            file + ":1: its aliases or nesting expand without bound; write the values out");
      }
      return new YamlValue(file, "the file", 1, root);
    } catch (MarkedYamlEngineException e) {
      throw new BatonRefusal(
          file + ":" + lineOf(e.getProblemMark()) + ": not valid YAML: " + e.getProblem());
    } catch (YamlEngineException e) {
      throw new BatonRefusal(file + ":1: not valid YAML: " + e.getMessage());
    } catch (StackOverflowError e) {
      throw new BatonRefusal(file + ":1: it is nested too deeply");
    }
  }

  private static int remainingAfter(Node node, int budget, int depth) {
    List<Node> children =
        node instanceof SequenceNode list
            ? list.getValue()
            : node instanceof MappingNode map
                ? map.getValue().stream()
                    .flatMap(member -> Stream.of(member.getKeyNode(), member.getValueNode()))
                    .toList()
                : List.of();
    int left = depth > MAX_DEPTH ? -1 : budget - 1;
    for (int at = 0; at < children.size() && left >= 0; at++) {
      left = remainingAfter(children.get(at), left, depth + 1);
    }
    return left;
  }

  private static int lineOf(Optional<Mark> mark) {
    return mark.map(found -> found.getLine() + 1).orElse(1);
  }

  int line() {
    return line;
  }

  boolean isList() {
    return node instanceof SequenceNode;
  }

  /** Returns the members that have a value, in their order. */
  Map<String, YamlValue> members() {
    if (!(node instanceof MappingNode map)) {
      throw refusal(key + " must be a mapping of keys to values");
    }
    Map<String, YamlValue> members = new LinkedHashMap<>();
    for (NodeTuple member : map.getValue()) {
      int at = lineOf(member.getKeyNode().getStartMark());
      String name = new YamlValue(file, "a key", at, member.getKeyNode()).text();
      YamlValue value = new YamlValue(file, name, at, member.getValueNode());
      if (members.put(name, value) != null) {
        throw value.refusal(name + " stands twice; remove or rename one");
      }
    }
    members
        .values()
        .removeIf(
            value ->
                value.node instanceof ScalarNode scalar
                    && scalar.isPlain()
                    && Set.of("", "~", "null").contains(scalar.getValue()));
    return members;
  }

  List<String> texts() {
    return items().stream().map(YamlValue::text).toList();
  }

  List<YamlValue> items() {
    if (!(node instanceof SequenceNode list)) {
      throw refusal(key + " must be a list, such as [npm, test]");
    }
    return list.getValue().stream()
        .map(item -> new YamlValue(file, "each item of " + key, lineOf(item.getStartMark()), item))
        .toList();
  }

  String text() {
    if (!(node instanceof ScalarNode scalar) || scalar.getValue().contains("\0")) {
      throw refusal(key + " must be text");
    }
    return scalar.getValue();
  }

  int positiveInteger() {
    if (!(node instanceof ScalarNode scalar)
        || !scalar.isPlain()
        || !scalar.getValue().matches("0*[1-9]\\d{0,8}")) {
      throw refusal(key + " must be a positive integer");
    }
    return Integer.parseInt(scalar.getValue());
  }

  BatonRefusal refusal(String message) {
    return new BatonRefusal(located(message));
  }

  String located(String message) {
    return file + ":" + line + ": " + message;
  }
}
