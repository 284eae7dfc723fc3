package dev.turnfmt.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.cli.json.ReportJson;
import dev.turnfmt.cli.rpc.Connection;
import dev.turnfmt.cli.rpc.Request;
import dev.turnfmt.cli.runtime.ScratchProject;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Session;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/**
 * Plays a few turns on a scratch project while the agent is still thinking. Its first real turn
 * would otherwise spend longer on loading and compiling our code than on formatting.
 */
final class Practice {
  private static final int TURNS = 6;
  private static final String CONFIG = "{\"chains\": {\".js\": [\"editorconfig\"]}}";
  private static final String RULES = "root = true\n[*]\ntrim_trailing_whitespace = true\n";
  private static final String UNTIDY = "const untidy = true; \n".repeat(100);
  private static final String REQUEST =
      """
      {"jsonrpc":"2.0","id":1,"method":"turn","params":{"id":"1","tool":"write","input":{"path":"a.js"}}}
      """;

  private final CompletableFuture<Void> ended;
  private volatile boolean isStopped;

  Practice(Engine engine) {
    ended =
        CompletableFuture.runAsync(
            () -> run(engine), job -> new Thread(job, "turnfmt-practice").start());
  }

  /** Plays no further turn. */
  void stop() {
    isStopped = true;
  }

  /** Stops, and waits until the scratch project is gone. */
  void finish() {
    stop();
    ended.exceptionally(costsOnlySpeed -> null).join();
  }

  private void run(Engine engine) {
    try {
      ScratchProject scratch = ScratchProject.create("turnfmt-practice");
      try {
        play(engine, scratch);
      } finally {
        scratch.delete();
      }
    } catch (IOException noRoom) {
      // The first turn is slower, and no more.
    }
  }

  private void play(Engine engine, ScratchProject scratch) throws IOException {
    Path root = Files.createDirectory(scratch.root());
    Files.writeString(root.resolve("turnfmt.json"), CONFIG);
    Files.writeString(root.resolve(".editorconfig"), RULES);
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    try (Session session =
        engine.session(root, scratch.environment()).trusted(true).warmUp(false).open()) {
      for (int played = 0; played < TURNS && !isStopped; played++) {
        Files.writeString(root.resolve("a.js"), UNTIDY);
        new Connection(new ByteArrayInputStream(REQUEST.getBytes(UTF_8)), nowhere)
            .listen(request -> request.answer(() -> turn(session, request)));
      }
    }
  }

  private static JsonNode turn(Session session, Request request) {
    session.toolCall(Server.toolUse(request.params()));
    session.toolResult(Server.toolUse(request.params()), "", false);
    return ReportJson.of(session.flush());
  }
}
