package dev.turnfmt.cli.opencode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.turnfmt.testing.Host;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLConnection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The real OpenCode as a server on loopback, with one session that outlives its prompts. */
final class OpenCodeServer implements AutoCloseable {
  private static final JsonMapper JSON = JsonMapper.shared();
  private static final Map<String, String> MODEL = Map.of("providerID", "mock", "modelID", "m");

  private final Process server;
  private final String session;

  OpenCodeServer(Scratch scratch) throws IOException {
    String program = Host.OPENCODE.command(scratch).get(0);
    server =
        scratch
            .process(List.of(program, "serve", "--hostname", "127.0.0.1", "--port", "0"))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    // Turns a hang into a failed read.
    CompletableFuture.delayedExecutor(3, TimeUnit.MINUTES).execute(this::close);
    String sessions = awaitAddress() + "/session";
    session = sessions + "/" + post(sessions, Map.of("title", "T")).path("id").asString();
  }

  /** Sends a prompt and waits for the answer. */
  void prompt() throws IOException {
    post(
        session + "/message",
        Map.of("model", MODEL, "parts", List.of(Map.of("type", "text", "text", "Do the task."))));
  }

  void compact() throws IOException {
    post(session + "/summarize", MODEL);
  }

  @Override
  public void close() {
    server.descendants().forEach(ProcessHandle::destroyForcibly);
    server.destroyForcibly().onExit().join();
  }

  private String awaitAddress() throws IOException {
    String line = "";
    while (!line.contains("listening on http://")) {
      line = requireNonNull(server.inputReader(UTF_8).readLine(), "OpenCode ended");
    }
    return line.substring(line.indexOf("http://")).strip();
  }

  private static JsonNode post(String address, Map<String, ?> body) throws IOException {
    URLConnection connection = URI.create(address).toURL().openConnection();
    connection.setDoOutput(true);
    connection.setRequestProperty("Content-Type", "application/json");
    try (OutputStream request = connection.getOutputStream()) {
      JSON.writeValue(request, body);
    }
    try (InputStream response = connection.getInputStream()) {
      return JSON.readTree(response);
    }
  }
}
