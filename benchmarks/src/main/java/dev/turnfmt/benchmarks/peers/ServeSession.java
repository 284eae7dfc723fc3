package dev.turnfmt.benchmarks.peers;

import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A {@code turnfmt serve} process with one open session. */
final class ServeSession implements AutoCloseable {
  private static final JsonMapper JSON = JsonMapper.shared();

  private final LineServer server;
  private final String session;

  ServeSession(Scratch project) throws IOException {
    this(project, Distribution.command("serve"));
  }

  ServeSession(Scratch project, List<String> command) throws IOException {
    server = new LineServer(project.process(command));
    session =
        call("open", Map.of("cwd", project.root.toString(), "trusted", true))
            .path("session")
            .asString();
  }

  long pid() {
    return server.pid();
  }

  /** Reports each file as written by the agent, and flushes. */
  void turn(String... paths) throws IOException {
    for (String path : paths) {
      call("toolResult", writing(path));
    }
    flush(paths.length);
  }

  /** Announces a write, makes it and reports it. */
  void write(String path, Runnable write) throws IOException {
    call("toolCall", writing(path));
    write.run();
    call("toolResult", writing(path));
  }

  private Map<String, ?> writing(String path) {
    return Map.of("session", session, "id", path, "tool", "write", "input", Map.of("path", path));
  }

  /** Returns the report, whatever it says. */
  JsonNode flush() throws IOException {
    return call("flush", Map.of("session", session));
  }

  void touchAndFlush(List<String> paths) throws IOException {
    call("touch", Map.of("session", session, "paths", paths));
    flush(paths.size());
  }

  private void flush(int files) throws IOException {
    JsonNode report = flush();
    if (report.path("changed").size() + report.path("unchanged").size() != files
        || !report.path("failures").isEmpty()
        || !report.path("notices").isEmpty()) {
      throw new IllegalStateException("the flush did not do all its work: " + report);
    }
  }

  private JsonNode call(String method, Map<String, ?> params) throws IOException {
    Map<String, ?> request = Map.of("jsonrpc", "2.0", "id", 1, "method", method, "params", params);
    JsonNode reply = JSON.readTree(server.ask(JSON.writeValueAsString(request)));
    if (!reply.has("result")) {
      throw new IllegalStateException(method + " was answered with " + reply);
    }
    return reply.path("result");
  }

  @Override
  public void close() {
    server.close();
  }
}
