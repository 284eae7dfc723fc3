package dev.turnfmt.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/**
 * A model API on loopback that plays a script, with Pi, Claude Code, Codex, Gemini CLI and OpenCode
 * set up in a {@link Scratch} to talk to it and to nothing else.
 */
public final class ScriptedModel implements AutoCloseable {
  private static final JsonMapper JSON = JsonMapper.shared();

  private final Scratch scratch;
  private final Path log;
  private final Process server;

  /** One response of the model. */
  public record Turn(Map<String, ?> script) {
    /** Returns this response for the next request that holds a text. */
    public Turn when(String text) {
      Map<String, Object> narrowed = new HashMap<>(script);
      narrowed.put("when", text);
      return new Turn(narrowed);
    }
  }

  /** A call of one of the host's tools. A string as arguments makes a freeform call. */
  public record Call(String name, Object arguments) {}

  public static Turn says(String text) {
    return new Turn(Map.of("text", text));
  }

  public static Turn calls(Call... calls) {
    return new Turn(Map.of("tools", List.of(calls)));
  }

  /** An HTTP error, for the request and all its retries. */
  public static Turn fails(int status) {
    return new Turn(Map.of("error", status, "repeat", true));
  }

  /** An HTTP error for one request. */
  public static Turn failsOnce(int status) {
    return new Turn(Map.of("error", status));
  }

  /** Starts the model and points every host at it, replacing the hosts' user-level settings. */
  public ScriptedModel(Scratch scratch, Turn... turns) throws IOException {
    this.scratch = scratch.use("node");
    Path folder = Files.createTempDirectory(scratch.top, "model");
    Path program = folder.resolve("scripted-model.mjs");
    try (InputStream source = ScriptedModel.class.getResourceAsStream("scripted-model.mjs")) {
      Files.copy(source, program);
    }
    Path script = folder.resolve("script.json");
    JSON.writeValue(script, Stream.of(turns).map(Turn::script).toList());
    log = Files.createFile(folder.resolve("requests.jsonl"));
    server =
        scratch
            .process(List.of("node", program.toString(), script.toString(), log.toString()))
            .start();
    String port = server.inputReader(UTF_8).readLine();
    if (port == null) {
      throw new IOException(
          "the scripted model did not start: "
              + new String(server.getErrorStream().readAllBytes(), UTF_8));
    }
    for (Host host : Host.values()) {
      host.pointAt("http://127.0.0.1:" + port, scratch);
    }
  }

  /** Runs a host headless on one prompt, to its end. */
  public Scratch.Ran run(Host host, String... flags) {
    return scratch.run("Do the task.", host.command(scratch, flags));
  }

  /** Returns the body of each request that played a turn, as JSON text. */
  public List<String> requests() throws IOException {
    return Files.readAllLines(log).stream()
        .map(JSON::readTree)
        .filter(entry -> entry.hasNonNull("turn"))
        .map(entry -> entry.get("body").toString())
        .toList();
  }

  /** Returns how often a text occurs in each request. */
  public List<Integer> timesSent(String text) throws IOException {
    return requests().stream()
        .map(request -> request.split(Pattern.quote(text), -1).length - 1)
        .toList();
  }

  @Override
  public void close() {
    server.destroyForcibly().onExit().join();
  }
}
