package dev.turnfmt.formatters.builtin.evidence;

import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Reads YAML as a JSON tree, with its aliases and merge keys resolved, which Jackson's own reader
 * gets wrong. Numbers stay text, since version 1.10 is not 1.1.
 */
final class YamlTree {
  /** A few lines of aliases can stand for billions of values. */
  private static final int MAX_VALUES = 200_000;

  private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
  private static final LoadSettings SETTINGS =
      LoadSettings.builder()
          .setSchema(new CoreSchema())
          .setMaxAliasesForCollections(MAX_VALUES)
          .build();

  private int values;

  private YamlTree() {}

  /** Returns the last document that has content, as any before it are headers. */
  static JsonNode of(String text) {
    try {
      var documents =
          new Composer(SETTINGS, new ParserImpl(SETTINGS, new StreamReader(SETTINGS, text)));
      YamlTree reader = new YamlTree();
      JsonNode last = JSON.nullNode();
      while (documents.hasNext()) {
        JsonNode next = reader.tree(documents.next());
        last = next.isNull() ? last : next;
      }
      return last;
    } catch (YamlEngineException | StackOverflowError malformedOrEndless) {
      return JSON.missingNode();
    }
  }

  private JsonNode tree(Node node) {
    if (++values > MAX_VALUES || node.isRecursive()) {
      throw new YamlEngineException("too many values");
    }
    if (node instanceof MappingNode mapping) {
      ObjectNode members = JSON.objectNode();
      for (NodeTuple member : mapping.getValue()) {
        members.set(tree(member.getKeyNode()).asString(""), tree(member.getValueNode()));
      }
      return members;
    }
    if (node instanceof SequenceNode sequence) {
      ArrayNode elements = JSON.arrayNode();
      sequence.getValue().forEach(element -> elements.add(tree(element)));
      return elements;
    }
    if (!(node instanceof ScalarNode scalar) || node.getTag().equals(Tag.NULL)) {
      return JSON.nullNode();
    }
    return node.getTag().equals(Tag.BOOL)
        ? JSON.booleanNode(Boolean.parseBoolean(scalar.getValue()))
        : JSON.stringNode(scalar.getValue());
  }
}
