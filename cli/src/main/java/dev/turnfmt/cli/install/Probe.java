package dev.turnfmt.cli.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Launch;
import dev.turnfmt.platform.ProcessTree;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts a question to a program on the {@code PATH}. The project may be one that nobody trusts, so
 * it supplies neither the program nor the working directory, from which hosts load settings.
 */
record Probe(Path program, Map<String, String> environment) {
  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final Path ROOT = Path.of("/");

  static Optional<Probe> find(String name, Invocation invocation) {
    Path project = FileTree.workTree(invocation.cwd()).orElse(invocation.cwd());
    boolean holdsHome = invocation.user().home().startsWith(project);
    Map<String, String> environment = new HashMap<>(invocation.env());
    environment.computeIfPresent(
        "PATH",
        (unused, path) ->
            Stream.of(path.split(":"))
                .filter(entry -> entry.startsWith("/"))
                .filter(entry -> holdsHome || !Path.of(entry).normalize().startsWith(project))
                .collect(Collectors.joining(":")));
    return Launch.find(name, ROOT, environment).map(program -> new Probe(program, environment));
  }

  /** Returns the lines that the program prints, or none if it fails or takes too long. */
  List<String> ask(String argument) {
    ProcessBuilder builder =
        new Launch(List.of(program.toString(), argument), ROOT, environment).builder();
    ProcessTree tree = new ProcessTree("TURNFMT_PROBE", UUID.randomUUID().toString());
    try {
      Process process = tree.start(builder.redirectErrorStream(true));
      boolean ended = false;
      try {
        process.getOutputStream().close();
        ended = process.waitFor(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
      } finally {
        if (!ended) {
          tree.end(Optional.of(process.toHandle()), Duration.ZERO);
        }
      }
      if (!ended || process.exitValue() != 0) {
        return List.of();
      }
      // Only what is there already: a child that it left behind may keep the pipe open.
      InputStream output = process.getInputStream();
      return new String(output.readNBytes(output.available()), UTF_8).lines().toList();
    } catch (IOException e) {
      return List.of();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return List.of();
    }
  }
}
