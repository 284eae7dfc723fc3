package dev.turnfmt.baton.loop;

import dev.turnfmt.baton.loop.StepRunner.Reply;
import dev.turnfmt.baton.store.Envelope;
import dev.turnfmt.baton.store.Outcome;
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

/**
 * Reads what an attempt gave: a command's exit code, or the JSON object with which an agent ends
 * its reply. Whatever is doubtful is no verdict.
 */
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

  private record Found(JsonNode object, int end) {}

  private Replies() {}

  static Envelope ofAgent(Reply reply, boolean judges) {
    return reply
        .failure()
        .map(cause -> Envelope.of(Outcome.FAILED, cause))
        .orElseGet(() -> judges ? verdict(reply.output()) : summary(reply.output()));
  }

  static Envelope ofCommand(String command, Reply reply, boolean judges) {
    if (reply.failure().isPresent()) {
      return Envelope.of(
          Outcome.FAILED, (reply.failure().get() + "\n" + tail(reply.output())).strip());
    }
    String summary = "`" + command + "` exited with " + reply.exitCode() + ".";
    if (reply.exitCode() == 0) {
      return judges
          ? new Envelope(Outcome.ACCEPT, summary, List.of(), summary)
          : Envelope.of(Outcome.DONE, summary);
    }
    String finding = (summary + "\n" + tail(reply.output())).strip();
    return judges
        ? new Envelope(Outcome.REJECT, summary, List.of(finding), "")
        : Envelope.of(Outcome.FAILED, finding);
  }

  static Envelope summary(String reply) {
    return Envelope.of(
        Outcome.DONE,
        lastWith("summary", reply)
            .map(found -> found.object().path("summary").asString(""))
            .filter(text -> !text.isBlank())
            .orElseGet(() -> tail(reply)));
  }

  static Envelope verdict(String reply) {
    return lastWith("judgment", reply)
        .map(found -> verdict(found.object(), reply.substring(found.end())))
        .orElseGet(() -> noVerdict("the reply has no valid JSON object with a \"judgment\""));
  }

  private static Envelope verdict(JsonNode verdict, String after) {
    if (LATER_VERDICT.matcher(after).find()) {
      return noVerdict("the last verdict in the reply is not valid JSON");
    }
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
    if (judgment.equals("accept") && REJECT_IN_PROSE.matcher(after).find()) {
      return noVerdict("its JSON object accepts, and the text after it rejects");
    }
    if (judgment.equals("accept") && !note.isEmpty()) {
      return new Envelope(Outcome.ACCEPT, verdict.path("summary").asString(note), List.of(), note);
    }
    if (judgment.equals("reject") && !findings.isEmpty()) {
      return new Envelope(
          Outcome.REJECT, verdict.path("summary").asString("Rejected."), findings, "");
    }
    return noVerdict(
        switch (judgment) {
          case "accept" -> "an accept needs a non-empty \"acceptanceNote\"";
          case "reject" -> "a reject needs non-empty \"findings\"";
          default -> "\"judgment\" must be \"accept\" or \"reject\"";
        });
  }

  private static Envelope noVerdict(String reason) {
    return Envelope.of(Outcome.NO_VERDICT, reason);
  }

  /** Keeps the end of a long text, from the start of a line or else of a word, if it has one. */
  static String tail(String text) {
    String stripped = text.strip();
    if (stripped.length() <= MAX_SUMMARY_CHARACTERS) {
      return stripped;
    }
    int cut = stripped.offsetByCodePoints(stripped.length(), -MAX_SUMMARY_CHARACTERS / 2);
    int line = stripped.indexOf('\n', cut);
    int start = Math.max(cut, (line < 0 ? stripped.indexOf(' ', cut) : line) + 1);
    return "[… the start is left out]\n" + stripped.substring(start);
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
