package dev.turnfmt.cli.serve;

import dev.turnfmt.cli.json.ReportJson;
import dev.turnfmt.cli.rpc.Params;
import dev.turnfmt.cli.rpc.Request;
import dev.turnfmt.cli.rpc.RpcException;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Session;
import dev.turnfmt.engine.ToolUse;
import dev.turnfmt.engine.setup.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/**
 * The protocol's methods. The reading thread only checks a request and hands it to its session's
 * {@link Lane}, so no session waits for another.
 */
final class Server {
  private final Engine engine;
  private final Invocation invocation;
  private final Map<String, Lane> lanes = new HashMap<>();
  private final List<CompletableFuture<?>> closing = new ArrayList<>();
  private long opened;

  Server(Engine engine, Invocation invocation) {
    this.engine = engine;
    this.invocation = invocation;
  }

  void accept(Request request) {
    Params params = request.params();
    switch (request.method()) {
      case "open" -> open(request);
      case "toolCall" -> {
        ToolUse use = toolUse(params);
        lane(params).submit(request, session -> Results.flushed(session.toolCall(use)));
      }
      case "toolResult" -> {
        ToolUse use = toolUse(params);
        String output = params.optionalString("output").orElse("");
        boolean isError = params.optionalBoolean("isError").orElse(false);
        lane(params)
            .submit(request, session -> Results.flushed(session.toolResult(use, output, isError)));
      }
      case "touch" -> {
        List<Path> paths = params.paths("paths");
        lane(params).submit(request, session -> touch(session, paths));
      }
      case "flush" -> lane(params).submit(request, flush(params));
      case "trust" -> {
        Lane lane = lane(params);
        lane.submit(request, session -> trust(session, lane));
      }
      case "close" -> {
        closing.removeIf(CompletableFuture::isDone);
        closing.add(lane(params).close(request));
        lanes.remove(params.string("session"));
      }
      default ->
          throw new RpcException(
              RpcException.METHOD_NOT_FOUND,
              "no method \""
                  + request.method()
                  + "\"; there are open, toolCall, toolResult, touch, flush, trust and close");
    }
  }

  /** Answers what was asked, gives every open session its last settle, and waits for all that. */
  void settleAll() {
    lanes.values().forEach(lane -> closing.add(lane.drain(this::warn)));
    closing.forEach(CompletableFuture::join);
  }

  private void open(Request request) {
    Path cwd = invocation.cwd().resolve(request.params().path("cwd"));
    if (!Files.isDirectory(cwd)) {
      throw Params.invalid("cwd", "a directory, and " + cwd + " is none");
    }
    Optional<Boolean> trusted = request.params().optionalBoolean("trusted");
    String host = request.params().optionalString("host").orElse("serve");
    String id = "s" + ++opened;
    Lane lane = new Lane(id, () -> builder(cwd, host, trusted));
    lanes.put(id, lane);
    lane.submit(request, session -> Results.opened(id, session));
  }

  private Session.Builder builder(Path cwd, String host, Optional<Boolean> trusted) {
    var builder = engine.session(cwd, invocation.env()).host(host);
    return trusted.map(builder::trusted).orElse(builder);
  }

  static ToolUse toolUse(Params params) {
    return ToolUse.of(
        params.optionalId("id").orElse(""), params.string("tool"), params.object("input"));
  }

  private static JsonNode touch(Session session, List<Path> paths) {
    session.touch(paths);
    return Results.nothing();
  }

  private static Lane.Work flush(Params params) {
    return switch (params.optionalString("reason").orElse("turn")) {
      case "turn" -> session -> ReportJson.of(session.flush());
      case "settle" -> session -> ReportJson.of(session.settle());
      default -> throw Params.invalid("reason", "\"turn\" or \"settle\"");
    };
  }

  private JsonNode trust(Session session, Lane lane) throws IOException {
    Project.at(session.projectRoot(), invocation.env()).trust();
    // Without trust, neither the workers nor the first run of the whole-project checks started.
    lane.reopen();
    return Results.nothing();
  }

  private Lane lane(Params params) {
    Lane lane = lanes.get(params.string("session"));
    if (lane == null) {
      throw Params.invalid("session", "the id of an open session, as \"open\" returned it");
    }
    return lane;
  }

  private void warn(String notice) {
    invocation.err().println("turnfmt: " + notice);
  }
}
