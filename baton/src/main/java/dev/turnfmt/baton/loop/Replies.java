package dev.turnfmt.baton.loop;

import dev.turnfmt.baton.store.StepRecord.Envelope;
import dev.turnfmt.baton.store.StepRecord.Judgment;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads the JSON object with which an agent ends its reply. Whatever is doubtful is no verdict. */
final class Replies {
  private static final int MAX_SUMMARY_CHARACTERS = 8000;
  private static final JsonFactory STRICT =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(32).build())
          .build();
  private static final Pattern OBJECT_START = Pattern.compile("\\{\\s*\"");

  /**
   * Signs that the real verdict came later and is malformed, or that this one was quoted inside it.
   */
  private static final Pattern LATER_VERDICT =
      Pattern.compile("(?i)\\A\\s*,?\\s*[}\\]]|\\A\\s*,\\s*\"|[\"'“]judge?ment[\"'”]\\s*:");

  private static final Pattern REJECT_IN_PROSE = Pattern.compile("(?i)judge?ment\\W{1,6}reject");

  /** A review without a usable verdict; the message says why. */
  static final class NoVerdict extends Exception {
    private static final long serialVersionUID = 1;

    NoVerdict(String reason) {
      super(reason);
    }
  }

  private record Found(JsonNode object, int end) {}

  private Replies() {}

  static Envelope summary(String reply) {
    return Envelope.of(
        lastWith("summary", reply)
            .map(found -> found.object().path("summary").asString(""))
            .filter(text -> !text.isBlank())
            .orElseGet(() -> tail(reply)));
  }

  static Envelope verdict(String reply) throws NoVerdict {
    Found found =
        lastWith("judgment", reply)
            .orElseThrow(
                () -> new NoVerdict("the reply has no valid JSON object with a \"judgment\""));
    if (LATER_VERDICT.matcher(reply.substring(found.end())).find()) {
      throw new NoVerdict("the last verdict in the reply is not valid JSON");
    }
    JsonNode verdict = found.object();
    String judgment = verdict.path("judgment").asString("");
    String note =
        verdict.path("acceptanceNote").isString()
            ? verdict.path("acceptanceNote").asString().strip()
            : "";
    JsonNode listed = verdict.path("findings");
    List<String> findings =
        (listed.isArray() ? listed.valueStream() : Stream.of(listed))
            .map(
                item ->
                    item.isString()
                        ? item.asString().strip()
                        : item.isObject() && !item.isEmpty() ? item.toString() : "")
            .filter(text -> !text.isEmpty())
            .toList();
    if (judgment.equals("accept") && REJECT_IN_PROSE.matcher(reply.substring(found.end())).find()) {
      throw new NoVerdict("its JSON object accepts, and the text after it rejects");
    }
    if (judgment.equals("accept") && !note.isEmpty()) {
      return new Envelope(
          verdict.path("summary").asString(note), Optional.of(Judgment.ACCEPT), List.of(), note);
    }
    if (judgment.equals("reject") && !findings.isEmpty()) {
      return new Envelope(
          verdict.path("summary").asString("Rejected."),
          Optional.of(Judgment.REJECT),
          findings,
          "");
    }
    throw new NoVerdict(
        switch (judgment) {
          case "accept" -> "an accept needs a non-empty \"acceptanceNote\"";
          case "reject" -> "a reject needs non-empty \"findings\"";
          default -> "\"judgment\" must be \"accept\" or \"reject\"";
        });
  }

  static String tail(String text) {
    String stripped = text.strip();
    return stripped.length() <= MAX_SUMMARY_CHARACTERS
        ? stripped
        : "…"
            + stripped.substring(
                stripped.offsetByCodePoints(stripped.length(), -MAX_SUMMARY_CHARACTERS / 2));
  }

  /**
   * Tries every possible start, so that no earlier brace, quote or fence can hide a later object.
   */
  private static Optional<Found> lastWith(String key, String reply) {
    char[] text = reply.toCharArray();
    return OBJECT_START
        .matcher(reply)
        .results()
        .flatMap(start -> parseAt(text, start.start()).stream())
        .filter(found -> found.object().has(key))
        .max(Comparator.comparingInt(Found::end));
  }

  private static Optional<Found> parseAt(char[] text, int start) {
    try (JsonParser parser =
        STRICT.createParser(ObjectReadContext.empty(), text, start, text.length - start)) {
      parser.nextToken();
      parser.skipChildren();
      int length = (int) parser.currentLocation().getCharOffset();
      return Optional.of(
          new Found(JsonMapper.shared().readTree(new String(text, start, length)), start + length));
    } catch (JacksonException notAnObject) {
      return Optional.empty();
    }
  }
}
