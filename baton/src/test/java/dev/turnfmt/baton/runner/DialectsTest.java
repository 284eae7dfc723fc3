package dev.turnfmt.baton.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.baton.store.Usage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** The hosts' sums with caches, sub-agents and prices, which the scripted model does not have. */
class DialectsTest {
  private static final Path PROJECT = Path.of("/p");

  private final Conversation conversation = new Conversation(PROJECT);

  private void hear(Dialect dialect, String event) {
    dialect.read(JsonMapper.shared().readTree(event.replace('\'', '"')), conversation);
  }

  @Test
  void piCountsEachMessageOnceAndItsCompactions() {
    Dialect pi = new PiDialect(List.of("pi"), PROJECT, PROJECT);
    String usage =
        "'usage': {'input': 1, 'cacheRead': 20, 'cacheWrite': 300, 'output': 4, 'cost': {'total':"
            + " 0.25}}";
    for (String type : List.of("message_start", "message_end", "turn_end")) {
      hear(pi, "{'type': '" + type + "', 'message': {'role': 'assistant', " + usage + "}}");
    }
    hear(pi, "{'type': 'compaction_end', 'result': {" + usage + "}}");
    assertThat(conversation.usage()).isEqualTo(new Usage(642, 40, 8, 0.5));
  }

  @Test
  void claudeCountsAResponseOnceUntilItsTotalReplacesAll() {
    Dialect claude = new ClaudeDialect();
    String response =
        "{'type': 'assistant', 'message': {'id': 'm', 'usage': {'input_tokens': 1,"
            + " 'cache_read_input_tokens': 20}}}";
    hear(claude, response);
    hear(claude, response);
    assertThat(conversation.usage()).isEqualTo(new Usage(21, 20, 0, 0));
    hear(
        claude,
        "{'type': 'result', 'total_cost_usd': 0.5, 'modelUsage': {'main': {'inputTokens': 1,"
            + " 'cacheReadInputTokens': 20, 'outputTokens': 9}, 'helper':"
            + " {'cacheCreationInputTokens': 300}}}");
    assertThat(conversation.usage()).isEqualTo(new Usage(321, 20, 9, 0.5));
  }

  @Test
  void codexHasItsCachedTokensInsideItsInput() {
    hear(
        new CodexDialect(PROJECT, PROJECT),
        "{'type': 'turn.completed', 'usage': {'input_tokens': 21, 'cached_input_tokens': 20,"
            + " 'output_tokens': 4}}");
    assertThat(conversation.usage().tokens()).isEqualTo(25);
  }

  @Test
  void aTranscriptGivesEachEventOnceHoweverItIsWritten(@TempDir Path folder) throws IOException {
    String large = "é".repeat(100_000);
    byte[] bytes = ("{\"n\": \"" + large + "\"}\nplain text\n\n{\"n\": \"last\"}").getBytes(UTF_8);
    Path file = Files.createFile(folder.resolve("transcript"));
    List<String> heard = new ArrayList<>();
    Transcript transcript =
        new Transcript(file, event -> event.optional("n").ifPresent(n -> heard.add(n.asString())));
    for (int at = 0; at < bytes.length; at += 70_001) {
      Files.write(file, Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + 70_001)), APPEND);
      transcript.catchUp();
    }
    assertThat(heard).containsExactly(large);
    transcript.close();
    assertThat(heard).containsExactly(large, "last");
  }
}
