package dev.turnfmt.cli.rpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads requests on one thread, and writes their replies from any. */
public final class Connection {
  private static final int MAX_LINE_MIB = 64;
  private static final int MAX_LINE_BYTES = MAX_LINE_MIB * 1024 * 1024;

  static final JsonMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(MAX_LINE_BYTES).build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private final LineReader lines;
  private final PrintStream out;

  /** Replies to a client that has gone are dropped, so that its last requests still take effect. */
  public Connection(InputStream in, PrintStream out) {
    this.lines = new LineReader(in, MAX_LINE_BYTES);
    this.out = out;
  }

  /** Hands each request to a handler until the input ends. A bad line gets an error reply. */
  public void listen(Consumer<Request> handler) {
    try {
      while (lines.hasNext()) {
        lines.next().ifPresentOrElse(line -> receive(line, handler), this::refuseLongLine);
      }
    } catch (IOException brokenInput) {
      // Nothing more will come, as at the end of input.
    }
  }

  private void refuseLongLine() {
    sendError(
        NullNode.getInstance(),
        RpcException.INVALID_REQUEST,
        "the line is over " + MAX_LINE_MIB + " MiB");
  }

  private void receive(byte[] line, Consumer<Request> handler) {
    JsonNode message;
    try {
      // A byte that is not UTF-8, as in one file's name, spoils only its own string.
      message = JSON.readTree(new String(line, UTF_8).replaceFirst("^\uFEFF", ""));
    } catch (RuntimeException | OutOfMemoryError e) {
      String cause = e instanceof JacksonException json ? json.getOriginalMessage() : e.toString();
      sendError(
          NullNode.getInstance(),
          RpcException.PARSE_ERROR,
          "cannot read the line as JSON: " + cause);
      return;
    }
    if (message.isMissingNode()) {
      return; // a blank line
    }
    JsonNode id = message.path("id");
    boolean hasId = id.isString() || id.isNumber() || id.isNull();
    boolean wellFormed =
        (hasId || id.isMissingNode())
            && message.path("jsonrpc").stringValueOpt().equals(Optional.of("2.0"))
            && message.path("method").isString();
    if (!wellFormed) {
      sendError(
          hasId ? id : NullNode.getInstance(),
          RpcException.INVALID_REQUEST,
          "a request is one object with \"jsonrpc\": \"2.0\", a \"method\" and a string or number"
              + " as \"id\"");
      return;
    }
    Request request =
        new Request(
            this, id, message.path("method").asString(), new Params(message.path("params")));
    try {
      handler.accept(request);
    } catch (RuntimeException e) {
      request.fail(e);
    }
  }

  void sendError(JsonNode id, int code, String message) {
    send(
        id,
        "error",
        JSON.createObjectNode().put("code", code).put("message", Visible.text(message)));
  }

  void send(JsonNode id, String member, JsonNode value) {
    if (id.isMissingNode()) {
      return; // a notification
    }
    ObjectNode reply =
        JSON.createObjectNode().put("jsonrpc", "2.0").set("id", id).set(member, value);
    byte[] json = JSON.writeValueAsBytes(reply);
    byte[] line = Arrays.copyOf(json, json.length + 1);
    line[json.length] = '\n';
    synchronized (out) {
      out.write(line, 0, line.length);
      out.flush();
    }
  }
}
