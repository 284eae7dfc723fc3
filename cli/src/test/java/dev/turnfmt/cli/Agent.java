package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Plays one Claude Code session against the built {@code turnfmt hook}. */
final class Agent {
  /** Added to the scratch environment. */
  final Map<String, String> env = new HashMap<>();

  /** What stands before the launcher, such as another shell. */
  final List<String> prefix = new ArrayList<>();

  private final Scratch scratch;
  private final String session;

  /** What a hook told whom. */
  record Told(String model, String person) {
    static final Told NOTHING = new Told("", "");
  }

  /** A hook that may still run. */
  record Hook(Process process, Path stdout) {
    /** Waits for its end, which must be a clean one. */
    Told told() {
      Process ended = process.onExit().orTimeout(2, TimeUnit.MINUTES).join();
      assertThat(ended.exitValue()).isZero();
      return printed();
    }

    Told printed() {
      JsonNode answer = JsonMapper.shared().readTree(stdout);
      return new Told(
          answer.at("/hookSpecificOutput/additionalContext").asString(""),
          answer.path("systemMessage").asString(""));
    }
  }

  Agent(Scratch scratch, String session) {
    this.scratch = scratch;
    this.session = session;
  }

  /** Trusts a project in which {@code tidy} formats {@code .ts} files. */
  static Agent inTidyProject(Scratch scratch) {
    scratch.config("'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy']}");
    Turnfmt.run(scratch, 0, "trust");
    return new Agent(scratch, "s");
  }

  /** Plays a turn that writes untidy files. */
  Told writes(String... files) {
    return startsWriting(files).told();
  }

  Hook startsWriting(String... files) {
    Stream.of(files).forEach(file -> scratch.write(file, Scratch.MESSY));
    return start(batch(List.of(files)));
  }

  Told prompts() {
    return start(payload("UserPromptSubmit", Map.of())).told();
  }

  /** Returns the payload for the end of a turn that wrote these files. */
  byte[] batch(List<String> files) {
    List<?> calls =
        files.stream()
            .map(
                file ->
                    Map.of(
                        "tool_name",
                        "Write",
                        "tool_use_id",
                        UUID.randomUUID().toString(),
                        "tool_input",
                        Map.of("file_path", scratch.path(file).toString()),
                        "tool_response",
                        "ok"))
            .toList();
    return payload("PostToolBatch", Map.of("tool_calls", calls));
  }

  byte[] payload(String event, Map<String, ?> members) {
    Map<String, Object> payload = new HashMap<>(members);
    payload.putAll(
        Map.of("session_id", session, "cwd", scratch.root.toString(), "hook_event_name", event));
    return JsonMapper.shared().writeValueAsBytes(payload);
  }

  Hook start(byte[] payload) {
    try {
      Path stdin = Files.write(Files.createTempFile(scratch.top, "payload", ""), payload);
      Path stdout = Files.createTempFile(scratch.top, "answer", "");
      ProcessBuilder hook =
          scratch
              .process(
                  Stream.concat(prefix.stream(), Turnfmt.command("hook", "claude").stream())
                      .toList())
              .redirectInput(stdin.toFile())
              .redirectOutput(stdout.toFile())
              .redirectError(ProcessBuilder.Redirect.DISCARD);
      hook.environment().putAll(env);
      return new Hook(hook.start(), stdout);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
