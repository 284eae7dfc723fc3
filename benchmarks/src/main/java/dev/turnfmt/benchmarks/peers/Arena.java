package dev.turnfmt.benchmarks.peers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.benchmarks.Effort;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** One row's scratch project, and the processes that must end with it. */
final class Arena implements AutoCloseable {
  final Scratch project = new Scratch();
  final Effort effort;
  private final Deque<Runnable> cleanups = new ArrayDeque<>(List.of(project::close));

  Arena(Effort effort) {
    this.effort = effort;
  }

  /** Returns the running of a command, which must succeed. */
  Action command(List<String> words) {
    return () -> output("", words);
  }

  Action command(String... words) {
    return command(List.of(words));
  }

  /** Runs a command through pipes and one thread, which adds the least to its time. */
  String output(String stdin, List<String> words) throws IOException, InterruptedException {
    Path errors = project.top.resolve("stderr");
    ProcessBuilder builder = project.process(words).redirectError(errors.toFile());
    Process process = builder.command(withoutEnv(words)).start();
    try (var input = process.getOutputStream()) {
      input.write(stdin.getBytes(UTF_8));
    }
    String stdout = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(words + " failed: " + stdout + Files.readString(errors));
    }
    return stdout;
  }

  /** Scratch finds programs through {@code env}, whose start would count against a peer. */
  private List<String> withoutEnv(List<String> words) {
    String name = words.get(0);
    Path program = name.contains("/") ? project.path(name) : project.bin.resolve(name);
    return Stream.concat(Stream.of(program.toString()), words.stream().skip(1)).toList();
  }

  ServeSession serve() throws IOException {
    ServeSession session = new ServeSession(project);
    cleanups.push(session::close);
    return session;
  }

  /** Starts {@code serve}, and returns a turn that has written these files. */
  Action turn(String... paths) throws IOException {
    ServeSession session = serve();
    return () -> session.turn(paths);
  }

  /** Returns a whole Claude Code hook process that reports one use of a tool on a file. */
  Action hook(String tool, String path) throws IOException, InterruptedException {
    Map<String, ?> call =
        Map.of(
            "tool_name",
            tool,
            "tool_input",
            Map.of("file_path", project.path(path).toString()),
            "tool_use_id",
            "1",
            "tool_response",
            "ok");
    Map<String, ?> event =
        Map.of(
            "session_id",
            "benchmark",
            "cwd",
            project.root.toString(),
            "hook_event_name",
            "PostToolBatch",
            "tool_calls",
            List.of(call));
    String payload = JsonMapper.shared().writeValueAsString(event);
    output("", Distribution.command("trust"));
    runAtEnd(Distribution.command("daemon", "stop"));
    return () -> output(payload, Distribution.command("hook", "claude"));
  }

  void runAtEnd(List<String> command) {
    cleanups.push(() -> project.run("", command));
  }

  @Override
  public void close() {
    cleanups.forEach(Runnable::run);
  }
}
