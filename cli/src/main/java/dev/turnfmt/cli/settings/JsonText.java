package dev.turnfmt.cli.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * JSON with comments, edited as text so that everything else keeps its bytes. Removing what was
 * added to a container with other members restores the text.
 */
public record JsonText(String text, boolean allowsTrailingCommas) {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();
  private static final JsonMapper WITH_TRAILING_COMMAS =
      JSON.rebuild().enable(JsonReadFeature.ALLOW_TRAILING_COMMA).build();
  private static final Pattern UP_TO_COMMA =
      Pattern.compile("(?s)(?:\\s++|//[^\\r\\n]*+|/\\*.*?\\*/)*+,");
  private static final Pattern INDENT = Pattern.compile("(?m)^([ \\t]+)\"");

  /** Where a value lies. {@code from} includes its key, if it has one. */
  private record Span(String name, int from, int start, int end, List<Span> members) {}

  public JsonText(String text) {
    this(text, false);
  }

  /** Parses the text, or throws Jackson's exception. Without a value it is a missing node. */
  public JsonNode tree() {
    return mapper().readTree(parseable());
  }

  /** Returns the text of a value. */
  public String source(JsonPointer value) {
    Span span = find(value);
    return text.substring(span.start, span.end);
  }

  public long line(JsonPointer value) {
    return text.substring(0, find(value).start + 1).lines().count();
  }

  public JsonText replace(JsonPointer value, String source) {
    Span span = find(value);
    return splice(span.start, span.end, source);
  }

  /** Adds a last member to an object. */
  public JsonText put(JsonPointer object, String key, JsonNode value) {
    return add(find(object), JSON.writeValueAsString(key) + ": ", value);
  }

  /**
   * Adds a last member to an object.
   *
   * @param source gives the value's text for the indentation of its first line
   */
  public JsonText put(JsonPointer object, String key, UnaryOperator<String> source) {
    String name = JSON.writeValueAsString(key) + ": ";
    String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    UnaryOperator<String> member =
        lineBreak ->
            name + source.apply(lineBreak.substring(lineEnd.length())).replace("\n", lineEnd);
    return add(find(object), member.apply(lineBreakAt(find(object).start) + indent()), member);
  }

  /** Puts an element's text at an index of an array, which may be its size. */
  public JsonText insert(JsonPointer array, int index, String source) {
    Span container = find(array);
    if (index == container.members.size()) {
      return add(container, source, lineBreak -> source);
    }
    int at = container.members.get(index).from;
    boolean startsLine = text.substring(startOfSpaceBefore(at), at).contains("\n");
    return splice(at, at, source + "," + (startsLine ? lineBreakAt(at) : " "));
  }

  /** Adds a last element to an array. */
  public JsonText append(JsonPointer array, JsonNode value) {
    return add(find(array), "", value);
  }

  /** Removes a member with its comma and the space before it. Comments around it stay. */
  public JsonText remove(JsonPointer member) {
    Span span = find(member);
    Span container = find(member.head());
    List<Span> siblings = container.members;
    int index = siblings.indexOf(span);
    int gap = index == 0 ? container.start : siblings.get(index - 1).end;
    JsonText without = splice(startOfCut(gap, span), span.end, "");
    if (index < siblings.size() - 1) {
      return without.withoutCommaAfter(startOfCut(gap, span));
    }
    return index == 0 ? without : without.withoutCommaAfter(gap);
  }

  /** Says whether the text has comments, which not every host accepts. */
  public boolean hasComments() {
    try {
      JsonMapper.shared().readTree(parseable());
      return false;
    } catch (JacksonException e) {
      return true;
    }
  }

  private JsonText add(Span container, String key, JsonNode value) {
    return add(container, key + value, lineBreak -> key + pretty(value, lineBreak));
  }

  /** Adds a member in one form if the container is on one line, and else in the other. */
  private JsonText add(Span container, String inline, UnaryOperator<String> afterLineBreak) {
    int close = container.end - 1;
    int at = startOfSpaceBefore(close);
    boolean empty = container.members.isEmpty();
    boolean oneLine = !text.substring(container.start, close).contains("\n");
    String addition;
    if (oneLine && !empty) {
      addition = " " + inline;
    } else {
      String outer = lineBreakAt(container.start);
      String inner = empty ? outer + indent() : lineBreakAt(last(container).from);
      addition = inner + afterLineBreak.apply(inner) + (oneLine ? outer : "");
    }
    JsonText added = splice(at, at, addition);
    boolean needsNoComma =
        empty || UP_TO_COMMA.matcher(text).region(last(container).end, close).lookingAt();
    return needsNoComma ? added : added.splice(last(container).end, last(container).end, ",");
  }

  private String pretty(JsonNode value, String lineBreak) {
    DefaultIndenter indenter = new DefaultIndenter(indent(), lineBreak);
    Separators separators =
        Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER);
    return JSON.writer()
        .with(
            new DefaultPrettyPrinter(separators)
                .withObjectIndenter(indenter)
                .withArrayIndenter(indenter))
        .writeValueAsString(value);
  }

  /** Returns what the text indents one level by. */
  public String indent() {
    Matcher first = INDENT.matcher(text);
    return first.find() ? first.group(1) : "  ";
  }

  /** Returns a line ending plus the indentation of the line that holds an offset. */
  private String lineBreakAt(int offset) {
    String line = text.substring(text.lastIndexOf('\n', offset) + 1, offset);
    return (text.contains("\r\n") ? "\r\n" : "\n")
        + line.substring(0, line.length() - line.stripLeading().length());
  }

  private JsonText withoutCommaAfter(int offset) {
    Matcher gap = UP_TO_COMMA.matcher(text).region(offset, text.length());
    return gap.lookingAt() ? splice(gap.end() - 1, gap.end(), "") : this;
  }

  /** The line break before a member may end a comment. Then it goes only if another follows. */
  private int startOfCut(int gap, Span member) {
    boolean lastOnLine = text.substring(member.end).lines().findFirst().orElse("").isBlank();
    boolean afterComment = text.substring(gap, member.from).contains("//");
    return afterComment && !lastOnLine ? member.from : startOfSpaceBefore(member.from);
  }

  /** Spaces at the end of a line belong to that line. */
  private int startOfSpaceBefore(int offset) {
    int start = text.substring(0, offset).stripTrailing().length();
    String space = text.substring(start, offset);
    return space.contains("\n") ? start + space.lines().findFirst().orElse("").length() : start;
  }

  private JsonText splice(int from, int to, String replacement) {
    return new JsonText(
        text.substring(0, from) + replacement + text.substring(to), allowsTrailingCommas);
  }

  private static Span last(Span container) {
    return container.members.get(container.members.size() - 1);
  }

  private Span find(JsonPointer pointer) {
    try (JsonParser parser = mapper().createParser(parseable().toCharArray())) {
      parser.nextToken();
      Span span = read(parser, "");
      for (JsonPointer rest = pointer; !rest.matches(); rest = rest.tail()) {
        String name = rest.getMatchingProperty();
        // Of two equal keys the later one counts, as in the hosts.
        span =
            span.members.stream()
                .filter(member -> member.name.equals(name))
                .reduce((first, later) -> later)
                .orElseThrow();
      }
      return span;
    }
  }

  private static Span read(JsonParser parser, String index) {
    int from = tokenStart(parser);
    String name = index;
    if (parser.hasToken(JsonToken.PROPERTY_NAME)) {
      name = parser.currentName();
      parser.nextToken();
    }
    int start = tokenStart(parser);
    List<Span> members = new ArrayList<>();
    if (parser.currentToken().isStructStart()) {
      while (!parser.nextToken().isStructEnd()) {
        members.add(read(parser, String.valueOf(members.size())));
      }
    }
    int end =
        parser.hasToken(JsonToken.VALUE_STRING)
            ? endOfString(parser)
            : tokenStart(parser) + parser.getStringLength();
    return new Span(name, from, start, end, members);
  }

  private static int endOfString(JsonParser parser) {
    parser.finishToken();
    return (int) parser.currentLocation().getCharOffset();
  }

  private static int tokenStart(JsonParser parser) {
    return (int) parser.currentTokenLocation().getCharOffset();
  }

  private JsonMapper mapper() {
    return allowsTrailingCommas ? WITH_TRAILING_COMMAS : JSON;
  }

  /** Blanks a byte order mark, which keeps every offset. */
  private String parseable() {
    return text.startsWith("\uFEFF") ? " " + text.substring(1) : text;
  }
}
