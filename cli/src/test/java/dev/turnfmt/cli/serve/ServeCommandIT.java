package dev.turnfmt.cli.serve;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.cli.ServeClient;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ServeCommandIT {
  private static final String OPEN = request("open", "'cwd': '.'");
  private static final String TOUCH = request("touch", "'session': 's1', 'paths': ['a.ts']");
  private static final String FLUSH = request("flush", "'session': 's1'");

  @RegisterExtension final Scratch scratch = new Scratch();
  private final InProcess cli = new InProcess(scratch);

  @BeforeEach
  void writeProject() {
    scratch.config("'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy']}");
    scratch.write("a.ts", MESSY);
  }

  @Test
  void theExampleInTheManualWorks() throws IOException {
    cli.run(0, "trust");
    String manual = Files.readString(RealTools.CHECKOUT.resolve("docs/protocol.md"));
    List<JsonNode> replies = serve(manual.split("```(jsonl)?")[1]);
    assertThat(replies).hasSize(4);
    assertThat(replies.get(2).at("/result/message").asString())
        .isEqualTo("[autoformat] Formatted 1 file(s): a.ts");
  }

  @Test
  void openDescribesTheProject() {
    JsonNode opened = serve(OPEN).get(0).path("result");
    assertThat(opened.path("projectRoot").asString()).isEqualTo(scratch.root.toString());
    assertThat(opened.at("/configFiles/0").asString())
        .isEqualTo(scratch.path("turnfmt.json").toString());
    assertThat(opened.path("hasChains").asBoolean()).isTrue();
    assertThat(opened.path("trusted").asBoolean()).isFalse();
    assertThat(opened.at("/eventBusMutationChannel/channel").asString())
        .isEqualTo("autoformat:touched");
  }

  @Test
  void trustTakesEffectInTheOpenSession() {
    List<JsonNode> replies =
        serve(OPEN + TOUCH + FLUSH + request("trust", "'session': 's1'") + TOUCH + FLUSH);
    assertThat(replies.get(2).at("/result/skipped/0/reason").asString()).isEqualTo("untrusted");
    assertThat(replies.get(5).at("/result/changed/0").asString()).isEqualTo("a.ts");
  }

  @Test
  void trustStartsTheFirstRunOfTheChecks() throws IOException {
    scratch.script("check", "");
    scratch.config(
        "'linters': {'check': {'command': ['check'], 'scope': 'project'}}, 'chains': {'.ts':"
            + " ['check']}");
    try (ServeClient client = new ServeClient(scratch)) {
      client.call("open", Map.of("cwd", "."));
      assertThat(scratch.calls("check")).isEmpty();
      client.call("trust", Map.of("session", "s1"));
      Scratch.await(() -> scratch.calls("check").size() == 1);
    }
  }

  @Test
  void theEndOfInputSettles() {
    serve(request("open", "'cwd': '.', 'trusted': true") + TOUCH);
    assertThat(scratch.read("a.ts")).isEqualTo(TIDY);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          nope     | 'session': 's1'                   | nope
          open     | 'cwd': 'missing'                  | cwd
          open     | 'cwd': '.', 'trusted': 'yes'      | trusted
          open     | 'cwd': '.', 'host': 7             | host
          flush    | 'session': 's9'                   | session
          flush    | 'session': 's1', 'reason': 'why'  | reason
          touch    | 'session': 's1', 'paths': [1]     | paths
          toolCall | 'session': 's1', 'id': 'c'        | tool
          """)
  void anErrorNamesWhatIsWrong(String method, String params, String named) {
    assertThat(serve(OPEN + request(method, params)))
        .filteredOn(reply -> reply.has("error"))
        .singleElement()
        .satisfies(
            reply -> assertThat(reply.at("/error/message").asString()).contains('"' + named + '"'));
  }

  private static String request(String method, String params) {
    return ("{'jsonrpc': '2.0', 'id': 1, 'method': '" + method + "', 'params': {" + params + "}}\n")
        .replace('\'', '"');
  }

  private List<JsonNode> serve(String input) {
    return cli.stdin(input)
        .run(0, "serve")
        .stdout()
        .lines()
        .map(JsonMapper.shared()::readTree)
        .toList();
  }
}
