package dev.turnfmt.baton.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.baton.loop.StepRunner;
import dev.turnfmt.baton.process.ProcessFolder;
import dev.turnfmt.baton.process.ProcessFolder.Streams;
import dev.turnfmt.baton.store.Usage;
import dev.turnfmt.platform.Launch;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Runs each attempt as a fresh process in the project's directory.
 *
 * @param pi the words that start Pi, or none for the one on the {@code PATH}
 */
public record HeadlessRunner(Path directory, Map<String, String> environment, List<String> pi)
    implements StepRunner {
  private static final Streams AGENT = new Streams("prompt.md", "transcript.jsonl", "stderr.txt");
  private static final Streams COMMAND =
      new Streams("stdin.txt", "transcript.txt", "transcript.txt");
  private static final Pattern COLOURS = Pattern.compile("\\e\\[[0-?]*[ -/]*[@-~]");
  private static final int OUTPUT_BYTES = 1 << 20;
  private static final int ERROR_BYTES = 2000;

  /** How a process ended: with an exit code, or for a cause. */
  private record Ending(int exitCode, Optional<String> failure) {
    static Ending failed(String cause) {
      return new Ending(-1, Optional.of(cause));
    }
  }

  /** What is done each time that a running process is looked at. */
  private interface Glance {
    void take() throws IOException;
  }

  @Override
  public Reply ask(AgentTask task, Bounds bounds, Consumer<Activity> changes) throws IOException {
    ProcessFolder process = new ProcessFolder(bounds.folder());
    Dialect dialect = dialect(task.runner());
    Conversation conversation = new Conversation(directory);
    Consumer<JsonNode> listener =
        event -> {
          Activity before = conversation.activity();
          dialect.read(event, conversation);
          if (!conversation.activity().equals(before)) {
            changes.accept(conversation.activity());
          }
        };
    Path body = Files.writeString(process.file("agent.md"), task.agent().systemPrompt());
    Ending ending;
    try (Transcript transcript = new Transcript(process.file(AGENT.output()), listener)) {
      ending = run(dialect.command(task, body), task.prompt(), AGENT, bounds, transcript::catchUp);
    }
    Optional<String> failure = ending.failure();
    if (failure.isEmpty() && (ending.exitCode() != 0 || conversation.reply().isEmpty())) {
      String death =
          task.runner()
              + (ending.exitCode() == 0
                  ? " ended without a reply"
                  : " exited with " + ending.exitCode());
      String complaint = (death + "\n" + tail(process.file(AGENT.errors()), ERROR_BYTES)).strip();
      failure = Optional.of(conversation.error().orElse(complaint));
    }
    return new Reply(
        ending.exitCode(), conversation.reply().orElse(""), failure, conversation.usage());
  }

  @Override
  public Reply execute(List<String> command, Bounds bounds) throws IOException {
    Ending ending = run(command, "", COMMAND, bounds, () -> {});
    String output = tail(bounds.folder().resolve(COMMAND.output()), OUTPUT_BYTES);
    return new Reply(ending.exitCode(), output, ending.failure(), Usage.NONE);
  }

  @Override
  public Reply salvage(Path folder, Optional<String> runner) throws IOException {
    new ProcessFolder(folder).endLeftovers();
    Conversation conversation = new Conversation(directory);
    if (runner.isPresent()) {
      Dialect dialect = dialect(runner.get());
      new Transcript(folder.resolve(AGENT.output()), event -> dialect.read(event, conversation))
          .close();
    }
    return conversation
        .reply()
        .filter(any -> conversation.isOver())
        .map(reply -> new Reply(0, reply, Optional.empty(), conversation.usage()))
        .orElseGet(() -> Reply.failed("it had not finished", conversation.usage()));
  }

  private Dialect dialect(String runner) {
    UserDirs user = UserDirs.of(environment);
    String codexHome = environment.getOrDefault("CODEX_HOME", "");
    return switch (runner) {
      case "claude" -> new ClaudeDialect();
      case "codex" ->
          new CodexDialect(
              directory,
              codexHome.isEmpty() ? user.home().resolve(".codex") : directory.resolve(codexHome));
      default ->
          new PiDialect(pi.isEmpty() ? List.of("pi") : pi, directory, user.piAgent(directory));
    };
  }

  private Ending run(
      List<String> command, String input, Streams streams, Bounds bounds, Glance glance) {
    Optional<Path> program = Launch.find(command.get(0), directory, environment);
    if (program.isEmpty()) {
      return Ending.failed(
          "the program \""
              + command.get(0)
              + "\" was not found; install it, then use `turnfmt baton run --retry`");
    }
    List<String> arguments =
        Stream.concat(Stream.of(program.get().toString()), command.stream().skip(1)).toList();
    long start = System.nanoTime();
    BooleanSupplier isLate =
        () ->
            bounds
                .timeout()
                .filter(limit -> System.nanoTime() - start > limit.toNanos())
                .isPresent();
    try {
      OptionalInt exitCode =
          new ProcessFolder(bounds.folder())
              .run(
                  new Launch(arguments, directory, environment),
                  input.getBytes(UTF_8),
                  streams,
                  () -> {
                    glance.take();
                    return bounds.stop().getAsBoolean() || isLate.getAsBoolean();
                  });
      if (exitCode.isPresent()) {
        return new Ending(exitCode.getAsInt(), Optional.empty());
      }
      return Ending.failed(
          isLate.getAsBoolean()
              ? "it timed out after "
                  + bounds.timeout().orElseThrow().toSeconds()
                  + " s; raise its timeout_seconds"
              : "it was stopped");
    } catch (IOException e) {
      return Ending.failed(String.valueOf(e.getMessage()));
    }
  }

  private static String tail(Path file, int bytes) throws IOException {
    if (!Files.exists(file)) {
      return "";
    }
    try (InputStream in = Files.newInputStream(file)) {
      long skipped = Math.max(0, Files.size(file) - bytes);
      in.skipNBytes(skipped);
      String text = COLOURS.matcher(new String(in.readNBytes(bytes), UTF_8)).replaceAll("");
      return skipped == 0 ? text : "…" + text.substring(text.stripTrailing().indexOf('\n') + 1);
    }
  }
}
