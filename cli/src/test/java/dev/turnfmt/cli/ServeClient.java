package dev.turnfmt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A host's end of a real {@code turnfmt serve} process. */
public final class ServeClient implements AutoCloseable {
  private final Scratch scratch;
  private final Process process;
  private final BufferedReader replies;
  private final Map<Integer, JsonNode> unclaimed = new HashMap<>();
  private int lastId;

  public ServeClient(Scratch scratch) throws IOException {
    this.scratch = scratch;
    process =
        scratch
            .process(Turnfmt.command("serve"))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    replies = process.inputReader(UTF_8);
  }

  public Process process() {
    return process;
  }

  /** Opens a trusted session in the project, and returns its id. */
  public String open() throws IOException {
    return call("open", Map.of("cwd", scratch.root.toString(), "trusted", true))
        .path("session")
        .asString();
  }

  /** Writes a file as an agent would. */
  public void write(String session, String path, String text) throws IOException {
    scratch.write(path, text);
    call(
        "toolResult",
        Map.of("session", session, "id", path, "tool", "write", "input", Map.of("path", path)));
  }

  public JsonNode flush(String session) throws IOException {
    return call("flush", Map.of("session", session));
  }

  public JsonNode call(String method, Map<String, ?> params) throws IOException {
    return result(send(method, params));
  }

  /** Sends a request without waiting, and returns its id. */
  public int send(String method, Map<String, ?> params) throws IOException {
    Map<String, ?> request =
        Map.of("jsonrpc", "2.0", "id", ++lastId, "method", method, "params", params);
    process
        .getOutputStream()
        .write((JsonMapper.shared().writeValueAsString(request) + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
    return lastId;
  }

  /** Waits for a request's reply, and insists that it is no error. */
  public JsonNode result(int id) throws IOException {
    while (!unclaimed.containsKey(id)) {
      JsonNode reply =
          JsonMapper.shared().readTree(requireNonNull(replies.readLine(), "the server ended"));
      unclaimed.put(reply.path("id").asInt(), reply);
    }
    JsonNode reply = unclaimed.remove(id);
    assertThat(reply.has("result")).as("%s", reply).isTrue();
    return reply.path("result");
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
