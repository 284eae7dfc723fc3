package dev.turnfmt.cli.pi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.turnfmt.testing.Host;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The real Pi in RPC mode, driven as an editor would. */
public final class PiRpc implements AutoCloseable {
  private static final JsonMapper JSON = JsonMapper.shared();

  private final Process pi;
  private final List<JsonNode> uiRequests = new ArrayList<>();
  private final boolean confirms;

  /** Starts Pi. Every yes-or-no question will get the answer {@code confirms}. */
  public PiRpc(Scratch scratch, boolean confirms) throws IOException {
    this.confirms = confirms;
    pi =
        scratch
            .process(Host.PI.command(scratch, "--mode", "rpc"))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    // Turns a hang into a failed read.
    CompletableFuture.delayedExecutor(3, TimeUnit.MINUTES).execute(pi::destroyForcibly);
  }

  /** Sends a prompt and waits until its run has settled. */
  public void prompt() throws IOException {
    type("Do the task.");
    for (JsonNode event = next();
        !event.path("type").asString().equals("agent_settled");
        event = next()) {
      if (event.path("method").asString("").equals("confirm")) {
        send(Map.of("type", "extension_ui_response", "id", event.get("id"), "confirmed", confirms));
      }
    }
  }

  /** Types a slash command, answers its dialogs in order, and returns its first notification. */
  String command(String text, String... answers) throws IOException {
    type(text);
    Iterator<String> remaining = List.of(answers).iterator();
    while (true) {
      JsonNode event = next();
      switch (event.path("method").asString("")) {
        case "notify" -> {
          return event.path("message").asString();
        }
        case "select", "input", "editor" ->
            send(
                Map.of(
                    "type",
                    "extension_ui_response",
                    "id",
                    event.get("id"),
                    "value",
                    remaining.next()));
        default -> {}
      }
    }
  }

  /** Sends a message without waiting. */
  void type(String text) throws IOException {
    send(Map.of("type", "prompt", "message", text));
  }

  /** Returns one field of each UI request of a kind. */
  List<String> shown(String method, String field) {
    return uiRequests.stream()
        .filter(request -> request.path("method").asString().equals(method))
        .map(request -> request.path(field))
        .map(value -> value.isArray() ? value.toString() : value.asString(""))
        .toList();
  }

  @Override
  public void close() throws IOException {
    pi.getOutputStream().close();
    pi.onExit().join();
  }

  private void send(Map<String, ?> command) throws IOException {
    pi.outputWriter(UTF_8).append(JSON.writeValueAsString(command)).append('\n').flush();
  }

  private JsonNode next() throws IOException {
    JsonNode event = JSON.readTree(requireNonNull(pi.inputReader(UTF_8).readLine(), "Pi ended"));
    if (event.path("type").asString().equals("extension_ui_request")) {
      uiRequests.add(event);
    }
    return event;
  }
}
