package dev.turnfmt.baton.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.turnfmt.baton.loop.StepRunner;
import dev.turnfmt.platform.Launch;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Runs each step as a fresh process in the project's directory. */
public record HeadlessRunner(Path directory, Map<String, String> environment, StepProcess process)
    implements StepRunner {
  private static final Map<String, Dialect> DIALECTS =
      Map.of("pi", new PiDialect(), "claude", new ClaudeDialect(), "codex", new CodexDialect());
  private static final Pattern COLOURS = Pattern.compile("\\e\\[[0-?]*[ -/]*[@-~]");
  private static final int OUTPUT_BYTES = 1 << 20;
  private static final int ERROR_BYTES = 2000;

  @Override
  public Reply ask(AgentTask task, Optional<Duration> timeout, BooleanSupplier stop)
      throws IOException {
    Dialect dialect = requireNonNull(DIALECTS.get(task.runner()));
    try {
      List<String> command =
          dialect.command(
              task, Files.writeString(process.file("system.md"), task.agent().systemPrompt()));
      Reply ended = run(command, task.prompt(), false, timeout, stop);
      if (ended.failure().isPresent()) {
        return ended;
      }
      Dialect.Said said = listen(dialect);
      String death =
          task.runner()
              + (ended.exitCode() == 0
                  ? " ended without a reply"
                  : " exited with " + ended.exitCode());
      Optional<String> failure =
          ended.exitCode() == 0 && said.reply().isPresent()
              ? Optional.empty()
              : Optional.of(
                  said.error()
                      .orElse((death + "\n" + tail(process.file("stderr"), ERROR_BYTES)).strip()));
      return new Reply(ended.exitCode(), said.reply().orElse(""), failure);
    } finally {
      process.clear();
    }
  }

  @Override
  public Reply execute(List<String> command, Optional<Duration> timeout, BooleanSupplier stop)
      throws IOException {
    try {
      Reply ended = run(command, "", true, timeout, stop);
      return new Reply(
          ended.exitCode(), tail(process.file("stdout"), OUTPUT_BYTES), ended.failure());
    } finally {
      process.clear();
    }
  }

  private Reply run(
      List<String> command,
      String input,
      boolean oneStream,
      Optional<Duration> timeout,
      BooleanSupplier stop)
      throws IOException {
    Optional<Path> program = Launch.find(command.get(0), directory, environment);
    if (program.isEmpty()) {
      return new Reply(
          -1,
          "",
          Optional.of(
              "the program \""
                  + command.get(0)
                  + "\" was not found; install it, then use `turnfmt baton run --retry`"));
    }
    List<String> arguments =
        Stream.concat(Stream.of(program.get().toString()), command.stream().skip(1)).toList();
    ProcessBuilder builder =
        new Launch(arguments, directory, environment)
            .builder()
            .redirectInput(Files.write(process.file("stdin"), input.getBytes(UTF_8)).toFile())
            .redirectOutput(process.file("stdout").toFile())
            .redirectError(process.file("stderr").toFile())
            .redirectErrorStream(oneStream);
    try {
      OptionalInt exitCode = process.run(builder, timeout, stop);
      return new Reply(
          exitCode.orElse(-1),
          "",
          exitCode.isPresent()
              ? Optional.empty()
              : Optional.of(
                  "it timed out after "
                      + timeout.orElse(Duration.ZERO).toSeconds()
                      + " s; raise its timeout_seconds"));
    } catch (IOException e) {
      return new Reply(-1, "", Optional.of(String.valueOf(e.getMessage())));
    }
  }

  private Dialect.Said listen(Dialect dialect) throws IOException {
    Dialect.Said said = Dialect.Said.NOTHING;
    try (BufferedReader lines =
        new BufferedReader(
            new InputStreamReader(Files.newInputStream(process.file("stdout")), UTF_8))) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        try {
          said = dialect.read(JsonMapper.shared().readTree(line), said);
        } catch (JacksonException ignored) {
          // Extensions print plain text among the events.
        }
      }
    }
    return said;
  }

  private static String tail(Path file, int bytes) throws IOException {
    if (!Files.exists(file)) {
      return "";
    }
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(Math.max(0, Files.size(file) - bytes));
      return COLOURS.matcher(new String(in.readNBytes(bytes), UTF_8)).replaceAll("");
    }
  }
}
