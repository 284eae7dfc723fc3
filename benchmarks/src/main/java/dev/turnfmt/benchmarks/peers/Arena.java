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
import java.util.stream.Stream;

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

  /** Returns a shell line as a host runs it for a hook. */
  Action hook(String line, String payload) {
    return () -> output(payload, List.of("/bin/sh", "-c", line));
  }

  void runAtEnd(List<String> command) {
    cleanups.push(() -> project.run("", command));
  }

  @Override
  public void close() {
    cleanups.forEach(Runnable::run);
  }
}
