package dev.turnfmt.cli.rpc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;

class ConnectionIT {
  private static final String PING =
      "{\"jsonrpc\":\"2.0\",\"id\":7,\"method\":\"echo\",\"params\":{\"text\":\"é\"}}\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {not json                                    | -32700
          {} {}                                        | -32700
          []                                           | -32600
          {"id":1,"method":"echo"}                     | -32600
          {"jsonrpc":"2.0","id":{},"method":"echo"}    | -32600
          {"jsonrpc":"2.0","id":1,"method":"echo"}     | -32602
          """)
  void aBadLineGetsAnErrorAndTheNextIsServed(String line, int code) {
    assertThat(outcomes(stream(line + "\n" + PING))).containsExactly(code + "", "é");
  }

  @Test
  void neitherAByteOrderMarkNorAByteThatIsNotUtf8CostsARequest() {
    InputStream latin1 = new ByteArrayInputStream(PING.getBytes(ISO_8859_1));
    assertThat(outcomes(new SequenceInputStream(stream("\uFEFF" + PING), latin1)))
        .containsExactly("é", "\uFFFD");
  }

  @Test
  void blankLinesAndNotificationsGetNoReply() {
    String input =
        "\r\n\n" + PING.replace("\"id\":7,", "") + PING.replace("\n", "\r\n") + PING.strip();
    assertThat(outcomes(stream(input))).containsExactly("é", "é");
  }

  @Test
  void aLineLongerThanAnyArrayIsRefusedAndTheNextIsServed() {
    byte[] mebibyte = new byte[1 << 20];
    List<InputStream> parts = new ArrayList<>();
    for (int i = 0; i <= 2048; i++) {
      parts.add(new ByteArrayInputStream(mebibyte));
    }
    parts.add(stream("\n" + PING));
    assertThat(outcomes(new SequenceInputStream(Collections.enumeration(parts))))
        .containsExactly("-32600", "é");
  }

  @Test
  void theLimitIsExact() throws IOException {
    LineReader lines = new LineReader(stream("abc\nabcd\n"), 3);
    assertThat(lines.next()).contains("abc".getBytes(UTF_8));
    assertThat(lines.next()).isEmpty();
    assertThat(lines.hasNext()).isFalse();
  }

  @Test
  void noInputMakesTheReaderThrow() {
    Random random = new Random(1);
    byte[] syntax = "{}[]\":,\\\n\0-1eu".getBytes(UTF_8);
    for (int round = 0; round < 3000; round++) {
      byte[] damaged = PING.getBytes(UTF_8);
      for (int hits = 1 + random.nextInt(5); hits > 0; hits--) {
        damaged[random.nextInt(damaged.length)] =
            random.nextBoolean()
                ? syntax[random.nextInt(syntax.length)]
                : (byte) random.nextInt(256);
      }
      InputStream input =
          new SequenceInputStream(new ByteArrayInputStream(damaged), stream("\n" + PING));
      assertThat(outcomes(input)).as("round %d", round).doesNotContain("-32603").endsWith("é");
    }
    assertThat(outcomes(stream("[".repeat(100_000) + "\n" + PING))).containsExactly("-32700", "é");
  }

  private static InputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  /** Serves an echo, and returns each reply's result or error code. */
  private static List<String> outcomes(InputStream input) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    new Connection(input, new PrintStream(output, false, UTF_8))
        .listen(
            request ->
                request.answer(
                    () -> JsonNodeFactory.instance.stringNode(request.params().string("text"))));
    return output
        .toString(UTF_8)
        .lines()
        .map(JsonMapper.shared()::readTree)
        .map(reply -> reply.at(reply.has("error") ? "/error/code" : "/result").asString())
        .toList();
  }
}
